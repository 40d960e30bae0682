import { type Element, find, findAll, hasClass, type Node, rawText } from "./tree.js";

/** What syntax highlighters call their line numbers. Some give the code itself such a class, so the text decides. */
const NUMBER_CLASS = /line-?_?n(?:o|um|r)|gutter|blob-num|\b(?:lnt?|gl)\b/i;
const ONLY_NUMBERS = /^[\d\s:.|]*$/;
const WRAPPER_LANGUAGE = /\b(?:language|highlight(?:-source)?)-(?!default|none|plaintext|text\b)([\w#+]+)/;

/** Makes each highlighted listing below `parent` a plain `pre` that names its language and has no line numbers. */
export function simplifyListings(parent: Element, inherited?: string): void {
  for (const child of parent.children) {
    if (typeof child === "string") continue;
    const { class: classes = "", "data-lang": stated, "data-language": spelled } = child.attributes;
    const language = stated ?? spelled ?? WRAPPER_LANGUAGE.exec(classes)?.[1] ?? inherited;
    if (child.tag === "table" && isNumberedListing(child)) {
      removeLineNumbers(child);
      child.tag = find(child, isPre) ? "div" : "pre";
    } else if (
      hasClass(child, "fragment") &&
      child.children.some((line) => isElement(line) && hasClass(line, "line"))
    ) {
      child.tag = "pre"; // Doxygen
    }
    if (!isPre(child)) {
      simplifyListings(child, language);
      continue;
    }
    removeLineNumbers(child);
    if (language) child.attributes = { ...child.attributes, "data-language": language };
  }
}

/** A table whose first cell numbers the lines in the cell beside it. */
function isNumberedListing(table: Element): boolean {
  const row = find(table, ({ tag }) => tag === "tr");
  const [first, ...others] = row ? findAll(row, ({ tag }) => tag === "td") : [];
  if (!first || others.length !== 1 || !ONLY_NUMBERS.test(rawText(first))) return false;
  return isLineNumber(first) || find(first, isLineNumber) !== undefined;
}

function removeLineNumbers(parent: Element): void {
  parent.children = parent.children.filter((child) => !isElement(child) || !isLineNumber(child));
  for (const child of parent.children) if (isElement(child)) removeLineNumbers(child);
}

function isLineNumber(element: Element): boolean {
  const { class: classes = "", style = "", "aria-hidden": hidden, "data-nosnippet": noSnippet } = element.attributes;
  const marked = NUMBER_CLASS.test(classes) || /user-select: ?none/.test(style) || hidden || noSnippet !== undefined;
  return Boolean(marked) && element.tag !== "code" && ONLY_NUMBERS.test(rawText(element));
}

function isPre({ tag }: Element): boolean {
  return tag === "pre";
}

function isElement(node: Node): node is Element {
  return typeof node !== "string";
}
