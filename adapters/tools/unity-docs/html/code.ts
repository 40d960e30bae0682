import { collapse, type Element, find, rawText } from "./tree.js";

const LANGUAGE = /\b(?:lang(?:uage)?-|codeExample)([\w#+-]+)/;
const CSHARP = /^(?:cs|c#)$/;

export function codeBlock(pre: Element): string {
  const code = rawText(pre)
    .replace(/\r\n?/g, "\n")
    .replace(/^\s*\n/, "")
    .trimEnd();
  if (!code) return "";
  const classes = `${pre.attributes.class} ${find(pre, ({ tag }) => tag === "code")?.attributes.class}`;
  const language = LANGUAGE.exec(classes)?.[1]?.toLowerCase().replace(CSHARP, "csharp") ?? "";
  const fence = fenceFor(code, 3);
  return `${fence}${language}\n${code}\n${fence}`;
}

/** Spaces around `text` stay outside the marks, where they part it from its neighbours. */
export function codeSpan(text: string): string {
  const code = collapse(text);
  if (!code) return text;
  const fence = fenceFor(code, 1);
  const span = fence.length > 1 ? `${fence} ${code} ${fence}` : fence + code + fence;
  return `${text.trimStart() === text ? "" : " "}${span}${text.trimEnd() === text ? "" : " "}`;
}

/** More backticks than any run of them in `code`. */
function fenceFor(code: string, shortest: number): string {
  const runs = code.match(/`+/g) ?? [];
  return "`".repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), shortest));
}
