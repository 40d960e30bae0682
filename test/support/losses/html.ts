import { DomUtils, parseDocument } from "htmlparser2";
import { SourceText } from "./compare.js";

const INLINE = new Set(
  "a abbr acronym b big cite code dfn em font i ins kbd mark nobr q samp small span strong sub sup tt u var wbr s del".split(
    " ",
  ),
);

const is = (node, names: string) => names.split(" ").includes(node.name);
export const hasClass = (node, pattern: RegExp) => pattern.test(node.attribs.class ?? "");
const within = (node, test) => Boolean(node.parent?.attribs && (test(node.parent) || within(node.parent, test)));
const isMain = (node) => is(node, "main") || node.attribs.role === "main";

export type Rules = Record<string, (element) => boolean>;

/** The elements that may be missing from a web page. */
const RULES: Rules = {
  "window's title": (node) => is(node, "title"),
  "script, style or drawing": (node) => is(node, "script style noscript template svg iframe object"),
  "control of a form": (node) => is(node, "button select dialog"),
  navigation: (node) => is(node, "nav") || ["navigation", "search"].includes(node.attribs.role),
  "site's header or footer": (node) =>
    ["banner", "contentinfo"].includes(node.attribs.role) ||
    ((is(node, "footer") || (is(node, "header") && !within(node, isMain))) &&
      !within(node, (part) => is(part, "article section aside blockquote figure"))),
  hidden: (node) => node.attribs.hidden === "" && node.attribs.role !== "tabpanel",
  "line number": (node) =>
    (hasClass(node, /line-?n|gutter|\blnt?\b/) || "data-nosnippet" in node.attribs) &&
    /^[\d\s]+$/.test(DomUtils.textContent(node)),
  "image in code": (node) => is(node, "img") && within(node, (part) => is(part, "pre")),
  "image with a caption": (node) => is(node, "img") && node.parent.children.some((other) => is(other, "figcaption")),
};

/** Reads a web page from a tree of its own. If it has a main part, the rest is dropped by that rule. */
export function readHtmlSource(html: string, moreRules: Rules = {}): SourceText {
  const source = new SourceText();
  const document = parseDocument(html, { recognizeSelfClosing: true });
  const hasArticle = DomUtils.getElementsByTagName("article", document).length === 1;
  const isStrayLink = (node) => hasArticle && is(node, "a") && !within(node, (part) => is(part, "article"));
  const rules = [RULES, { "link outside the article": isStrayLink }, moreRules].flatMap(Object.entries);
  const textOf = (node, isContent: boolean): string => {
    if (node.type === "text" && !isContent) source.drop("outside the main part", node.data);
    if (node.type === "text") return isContent ? node.data : "";
    if (!node.attribs) return "";
    const [rule] = rules.find(([, drops]) => drops(node)) ?? [];
    if (rule) {
      source.drop(rule, `${node.attribs.alt ?? ""} ${DomUtils.textContent(node)}`);
      return "";
    }
    const text = node.children.map((child) => textOf(child, isContent || isMain(node))).join("");
    if (is(node, "code") && is(node.parent, "pre") && hasClass(node, /language-/)) return `${text}\n`;
    if (is(node, "pre")) source.code.push(...text.split("\n"));
    if (is(node, "img")) return isContent ? ` ${node.attribs.alt ?? ""} ` : "";
    return INLINE.has(node.name) && !hasClass(node, /^line$/) ? text : `\n${text}\n`;
  };
  const hasMain = DomUtils.existsOne(isMain, document.children);
  source.text = document.children.map((node) => textOf(node, !hasMain)).join("");
  return source;
}
