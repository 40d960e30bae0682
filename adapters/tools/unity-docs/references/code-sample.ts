import { addToGroup } from "../group-by.js";
import { dedent } from "../html/code.js";
import { type Reference, refusal } from "./reference.js";

/** A line that opens or closes a part of a file. `#endregion` names none. */
interface Marker {
  line: number;
  style: "region" | "tag";
  opens: boolean;
  name: string;
}

const REGION = /^\s*(?:\/\/\s*|<!--\s*)?#\s*(?:pragma\s+)?(end\s?)?region\b(.*)/i;
/** `// <name>` and `// </name>`, in any language's comment. Three slashes are a documentation comment. */
const COMMENT_TAG = /^\s*(?:\/\/|#|'|--|;|%|<!--|\/\*|@\*|REM)\s*<(\/)?\s*([\w.-]+)\s*>\s*(?:(?:-->|\*\/|\*@)\s*)?$/;
const LINE_FRAGMENT = /^L(\d+)(?:-L?(\d+))?$/i;
const RANGE = /^\s*(?=[\d-])(\d*)(?:(-)(\d*))?\s*$/;

/** The part of a source file that a reference asks for, without the indentation that all its lines share. */
export function codeSample(source: string, { fragment, range }: Reference): string {
  const lines = source.replace(/\n$/, "").split("\n");
  const [, first, last = first] = LINE_FRAGMENT.exec(fragment ?? "") ?? [];
  const ranges = first ? `${first}-${last}` : range;
  const wanted = fragment && !first ? namedPart(lines, fragment) : ranges ? linesIn(lines, ranges) : lines;
  return dedent(wanted.join("\n"));
}

function linesIn(lines: string[], ranges: string): string[] {
  const wanted = new Set<number>();
  for (const range of ranges.split(",")) {
    const [valid, first, dash, last] = RANGE.exec(range) ?? [];
    const [start, end] = [Number(first || 1), Math.min(Number((dash ? last : first) || Infinity), lines.length)];
    if (!valid || start < 1 || start > end) throw refusal(`The file has no lines ${range}.`);
    for (let line = start; line <= end; line++) wanted.add(line - 1);
  }
  return Array.from(wanted, (line) => lines[line] ?? "");
}

/** The markers of parts within the part are left out, as DocFX leaves them out. */
function namedPart(lines: string[], name: string): string[] {
  const parts = partsOf(lines);
  const spellings = [name.toLowerCase(), `snippet${name.toLowerCase()}`];
  const [start, end] =
    parts.find(([opening]) => opening.name === name) ??
    parts.find(([opening]) => spellings.includes(opening.name.toLowerCase())) ??
    [];
  if (!start || !end) throw refusal(`The file has no closed region or tag "${name}".`);
  const markers = new Set(parts.flat().map(({ line }) => line));
  return lines.filter((_, line) => line > start.line && line < end.line && !markers.has(line));
}

/** Each opening marker with the one that closes it. Regions nest; tags may overlap. */
function partsOf(lines: string[]): [Marker, Marker][] {
  const parts: [Marker, Marker][] = [];
  const open = new Map<string, Marker[]>();
  for (const marker of lines.flatMap(markerOn)) {
    const key = marker.style === "tag" ? marker.name.toLowerCase() : "";
    if (!marker.opens) {
      const opening = open.get(key)?.pop();
      if (opening) parts.push([opening, marker]);
    } else addToGroup(open, key, marker);
  }
  return parts;
}

function markerOn(text: string, line: number): Marker[] {
  const region = REGION.exec(text);
  const [found, closes, name = ""] = region ?? COMMENT_TAG.exec(text) ?? [];
  if (!found) return [];
  return [{ line, style: region ? "region" : "tag", opens: !closes, name: name.replace(/"|-->/g, "").trim() }];
}
