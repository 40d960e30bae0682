import { DomUtils } from "htmlparser2";
import { type SourceText, wordsOf } from "./compare.js";
import { hasClass, readHtmlSource, type Rules } from "./html.js";

const FRAME = /\b(?:header-wrapper|sidebar|footer-wrapper|nextprev|switch-link|breadcrumbs|search-words)\b/;
const INHERITED = /<h\d[^>]*>\s*(?:Inherited members|继承的成员)/i;

/** Reads a page of Unity's offline documentation. */
export function readUnitySource(html: string, pageId: string): SourceText {
  const isManual = pageId.startsWith("Manual/");
  const notices = new Set<string>();
  const rules: Rules = {
    navigation: (node) => hasClass(node, FRAME),
    "feedback form": (node) => hasClass(node, /\b(?:suggest|scrollToFeedback)\b/),
    UnityScript: (node) => hasClass(node, /signature-JS|codeExampleJS/),
    "glossary pop-up": (node) => isManual && hasClass(node, /tooltiptext/),
    "heading that each overload repeats": (node) => node.name === "h2" && hasClass(node.parent, /signature/),
    "notice that overloads repeat": (node) =>
      hasClass(node, /^tooltip$/) &&
      !isManual &&
      notices.size === notices.add(wordsOf(DomUtils.textContent(node)).join()).size,
    "template's heading": (node) => !isManual && node.name === "h3" && DomUtils.textContent(node) === "Description",
  };
  const inherited = html.search(INHERITED);
  const source = readHtmlSource(inherited < 0 ? html : html.slice(0, inherited), rules);
  if (inherited >= 0) source.drop("inherited members' descriptions", readHtmlSource(html.slice(inherited), rules).text);
  return source;
}
