import { ceilings } from "../../../generated/outline/ceilings.js";
import { type Definition, PastCeiling } from "./definition.js";

const FRONT_MATTER = /^\ufeff?(---|\+\+\+)[ \t]*\r?\n(?:[^]*?\n)??\1[ \t]*(?=\r?\n|$)/;
const FENCE = /^[ \t]*(?:(?:[-*+]|\d+[.)])[ \t]+)?(`{3,}(?=[^`]*$)|~{3,})/;
const HASHES = /^\ufeff? {0,3}(#{1,6})[ \t]+(?=\S)/;
const UNDERLINE = /^ {0,3}(?:=+|-+)$/;
const NO_PARAGRAPH = /^(?: {4}|\t| *(?:[>|<]|[-*+] |\d+[.)] |[-*_= ]+$))/;

/** A heading's section ends before the next heading of its level or a higher one. */
export function headingsOf(text: string): Definition[] {
  const lines = text.split("\n").map((line) => line.trimEnd());
  const headings: Definition[] = [];
  const open: { heading: Definition; level: number }[] = [];
  /** Ends the sections of `level` and below at the last line with text before `line`. */
  const closeBefore = (line: number, level: number): void => {
    let end = line - 1;
    while (end > 0 && lines[end - 1] === "") end--;
    while ((open.at(-1)?.level ?? 0) >= level) (open.pop() as (typeof open)[number]).heading.end = end;
  };
  const add = (line: number, column: number, name: string, level: number): void => {
    if (headings.length === ceilings.definitions) throw new PastCeiling();
    closeBefore(line, level);
    const owner = open.at(-1)?.heading.name;
    const place = { line, column, start: line, end: line };
    const heading: Definition = { name, owner, kind: "heading", ...place, declaration: false, local: false };
    headings.push(heading);
    open.push({ heading, level });
  };

  /** What opened the code block or the comment that the line is in. */
  let fence: string | undefined;
  let paragraph: string | undefined;
  for (let index = FRONT_MATTER.exec(text)?.[0].split("\n").length ?? 0; index < lines.length; index++) {
    const line = lines[index] as string;
    const marker = FENCE.exec(line)?.[1];
    const hashes = HASHES.exec(line);
    const previous = paragraph;
    paragraph = undefined;
    if (fence === "<!--" || (!fence && line.startsWith("<!--"))) fence = line.includes("-->") ? undefined : "<!--";
    else if (fence) fence = marker?.startsWith(fence) && line.trimStart() === marker ? undefined : fence;
    else if (marker) fence = marker;
    else if (hashes) {
      const name = line.slice(hashes[0].length).replace(/[ \t]#+$/, "");
      add(index + 1, hashes[0].length, name.trimEnd(), (hashes[1] as string).length);
    } else if (previous && UNDERLINE.test(line)) {
      add(index, previous.search(/\S/), previous.trim(), line.includes("=") ? 1 : 2);
    } else if (!NO_PARAGRAPH.test(line)) paragraph = line;
  }
  closeBefore(lines.length + 1, 1);
  return headings;
}
