import { dedent } from "../html/code.js";
import { toBlocks } from "../html/markdown.js";
import { type Element, element, find, type Node, rawText } from "../html/tree.js";
import { notIncluded } from "../references/reference.js";
import type { DocComment, DocParts } from "./model.js";
import { parseCref } from "./cref.js";

/** The code that `<code source="…" region="…"/>` names, if it can be read. */
export type SampleReader = (source: string, region: string | undefined) => string | undefined;

/** Each tag that is a part of its own, in the order shown, and what goes before its text. */
export const PART_LABELS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    summary: "",
    remarks: "",
    typeparam: "- ",
    param: "- ",
    value: "Value: ",
    returns: "Returns: ",
    exception: "Throws ",
    permission: "Needs ",
    example: "Example:\n",
    seealso: "See also ",
  }),
);

const HTML_TAG_FOR = new Map(Object.entries({ c: "code", para: "p", note: "p", item: "li", listheader: "li" }));

/** Authors write paragraphs and lists as in Markdown, and Unity's site shows them so. */
const LINE_BREAK = /\n[ \t]*(?:\n|(?=[-*] |\d+\. ))/;
const BREAK = element("br", []);

/** Reads the tags of a documentation comment. They map onto HTML's, so the HTML writer makes the Markdown. */
export function readComment(comment: Element, readSample?: SampleReader): DocComment {
  const parts: DocParts = new Map();
  const add = (key: string, nodes: Node[]): void => {
    const blocks = toBlocks(element("div", toHtml(nodes, readSample)));
    parts.set(key, [parts.get(key), ...blocks.map(({ text }) => text)].filter(Boolean).join("\n"));
  };
  const loose: Node[] = [];
  const extended: string[] = [];
  for (const child of comment.children) {
    if (typeof child === "string" || !PART_LABELS.has(child.tag)) loose.push(child);
    else {
      const key = [child.tag, subjectOf(child)].filter(Boolean).join(" ");
      add(key, child.children);
      if (find(child, isInheritdoc)) extended.push(key);
    }
  }
  if (loose.some((node) => typeof node !== "string" || node.trim())) {
    add(parts.get("summary") ? "remarks" : "summary", loose);
  }
  const inherited = find(comment, isInheritdoc);
  const cref = inherited?.attributes.cref;
  const include = find(comment, ({ tag }) => tag === "include")?.attributes.file;
  return { parts, inherits: inherited && { cref: cref ? parseCref(cref) : undefined }, extended, include };
}

function isInheritdoc({ tag }: Element): boolean {
  return tag.toLowerCase() === "inheritdoc";
}

/** What a `see`, `param`, `exception` or the like is about. */
function subjectOf({ attributes: { cref, name, langword, href } }: Element): string | undefined {
  return cref ? parseCref(cref).label : (name ?? langword ?? href);
}

function toHtml(nodes: Node[], readSample: SampleReader | undefined): Node[] {
  return nodes.flatMap((node): Node[] => {
    if (typeof node === "string")
      return node
        .split(LINE_BREAK)
        .flatMap((line) => [BREAK, line])
        .slice(1);
    const { tag, attributes } = node;
    if (isInheritdoc(node)) return [];
    if (tag === "include" && attributes.file) return [element("p", [notIncluded(attributes.file)])];
    if (tag === "code") return [codeOf(node, readSample)];
    const children = toHtml(node.children, readSample);
    const address = attributes.href ?? (attributes.cref?.match(/^(?:!:)?(https?:\/\/.*)/) ?? [])[1];
    if (address) return [element("a", children.length > 0 ? children : [address], { href: address })];
    const subject = subjectOf(node);
    if (subject && children.length === 0) return [element("code", [subject])];
    if (tag === "term") return [...children, ": "];
    if (tag === "list") return [element(attributes.type === "number" ? "ol" : "ul", children)];
    // A part inside another, such as an example in the remarks, starts a paragraph.
    const isPart = PART_LABELS.has(tag) && tag !== "seealso";
    if (isPart) return [element("p", subject ? [`${PART_LABELS.get(tag)}${subject}: `, ...children] : children)];
    return [element(HTML_TAG_FOR.get(tag) ?? tag, children)];
  });
}

function codeOf(node: Element, readSample: SampleReader | undefined): Element {
  const { source, region, lang, language } = node.attributes;
  const sample = source && readSample?.(source, region);
  const code = sample || rawText(node);
  if (source && !code.trim()) return element("p", ["The code is in ", element("code", [source]), "."]);
  if (!sample && !code.includes("\n")) return element("code", [code]);
  return element("pre", [dedent(code)], { class: `language-${lang ?? language ?? "csharp"}` });
}
