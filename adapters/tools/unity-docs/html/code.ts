import { collapse, withLineFeeds } from "../white-space.js";
import { BLOCKS, type Element, find, type Node } from "./tree.js";

const LANGUAGE = /\b(?:lang(?:uage)?-|codeExample)([\w#+-]+)/;
const CSHARP = /^(?:cs|c#)$/;
/** What highlighters call a `span` that their style sheet puts on a line of its own. */
const LINE_CLASS = /(?:^|\s)(?:(?:code|token)-)?line(?:\s|$)/;

export function codeBlock(pre: Element): string {
  const code = codeText(pre)
    .replace(/^\s*\n/, "")
    .trimEnd();
  if (!code) return "";
  const classes = `${pre.attributes.class} ${find(pre, ({ tag }) => tag === "code")?.attributes.class}`;
  const language = LANGUAGE.exec(classes)?.[1] ?? /^[\w#+-]*/.exec(pre.attributes["data-language"] ?? "")?.[0] ?? "";
  const fence = fenceFor(code, 3);
  return `${fence}${language.toLowerCase().replace(CSHARP, "csharp")}\n${code}\n${fence}`;
}

/** Each line ends once, whether an element, a line break in the text or both end it. */
function codeText(pre: Element): string {
  let code = "";
  let atLineStart = true;
  let endedByElement = false;
  const write = (node: Node): void => {
    if (typeof node === "string" || node.tag === "br") {
      const written = typeof node === "string" ? withLineFeeds(node) : "\n";
      const text = endedByElement ? written.replace(/^[ \t]*\n[ \t]*$|^\n/, "") : written;
      code += text;
      if (text) atLineStart = text.endsWith("\n");
      endedByElement = false;
    } else if (isLine(node)) {
      if (!atLineStart) write("\n");
      const start = code.length;
      endedByElement = false;
      node.children.forEach(write);
      if (!atLineStart || code.length === start) write("\n");
      endedByElement = true;
    } else node.children.forEach(write);
  };
  pre.children.forEach(write);
  return code;
}

function isLine({ tag, attributes }: Element): boolean {
  if (BLOCKS.has(tag)) return tag !== "td";
  const { class: classes = "" } = attributes;
  // One `pre` may hold a listing for each language.
  return "data-line" in attributes || LINE_CLASS.test(classes) || (tag === "code" && LANGUAGE.test(classes));
}

/** Spaces around `text` stay outside the marks, where they separate it from its neighbours. */
export function codeSpan(text: string): string {
  const code = collapse(text);
  if (!code) return text;
  const fence = fenceFor(code, 1);
  const span = fence.length > 1 ? `${fence} ${code} ${fence}` : fence + code + fence;
  return `${text.trimStart() === text ? "" : " "}${span}${text.trimEnd() === text ? "" : " "}`;
}

/** `code` without the indentation that all its lines share. */
export function dedent(code: string): string {
  const indents = code.match(/^[ \t]*(?=\S)/gm) ?? [];
  const shared = indents.reduce((least, indent) => Math.min(least, indent.length), code.length);
  return code.replace(/^[ \t]+/gm, (indent) => indent.slice(shared));
}

/** More backticks than any run of them in `code`. */
function fenceFor(code: string, shortest: number): string {
  const runs = code.match(/`+/g) ?? [];
  return "`".repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), shortest));
}
