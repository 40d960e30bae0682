import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import { collapse } from "../white-space.js";
import { type Hit, isShown, LEAD_IN, type Passage } from "./passages.js";

const LENGTH = ceilings.snippet;
const FENCE = "```";
const SENTENCE_START = /^.*(?:\n|[.!?] |[。！？])/s;
const MARKUP = /```\w*|`|\|(?:-+\|)+|(?<=\n|^)\| | \|(?=\n|$)/g;
const BEFORE_CODE = /\w\.$|[<[]$/;
const AFTER_CODE = /^(?:\.[A-Za-z_]|[(<[])/;

/** In code a mark would read as an attribute or an indexer. A dotted name or a call is code without backticks too. */
function isCode(text: string, { start, end, inCode }: Hit): boolean {
  if (inCode) return true;
  const before = text.slice(text.lastIndexOf("\n", start) + 1, start);
  const isInBackticks = before.includes("`") && before.split("`").length % 2 === 0;
  return isInBackticks || BEFORE_CODE.test(before.slice(-2)) || AFTER_CODE.test(text.slice(end, end + 2));
}

export function showsHit(passage: Passage): boolean {
  return passage.hits.some((hit) => isShown(hit, passage));
}

/** Synonyms are marked only where the query's own words are absent, to show why the text is quoted. */
function toMark(hits: Hit[]): Hit[] {
  const asked = hits.filter(({ isAsked }) => isAsked);
  return asked.length > 0 ? asked : hits;
}

/** One line of plain text, with hits in `[ ]` and an ellipsis where a sentence was cut. Quotes nothing before `from`. */
export function snippetOf({ text, hits, focus: best }: Passage, from = 0): string {
  const focus = Math.max(from, best);
  const earliest = Math.max(from, focus - LEAD_IN);
  const before = text.slice(earliest, focus);
  const sentence = SENTENCE_START.exec(before)?.[0].length ?? (earliest === from ? 0 : undefined);
  const start = earliest + (sentence ?? before.indexOf(" ") + 1);
  let end = Math.min(text.length, start + LENGTH);
  if (end < text.length && text.lastIndexOf(" ", end) > start + LENGTH - LEAD_IN / 2) end = text.lastIndexOf(" ", end);
  const fence = start + text.slice(start, end).indexOf(`\n${FENCE}`);
  if (fence > focus && !hits.some((hit) => hit.start > fence && hit.start < end)) end = fence;

  let marked = "";
  let at = start;
  for (const hit of toMark(hits.filter((hit) => hit.end > start && hit.start < end && !isCode(text, hit)))) {
    if (hit.end <= at) continue;
    const hitEnd = Math.min(hit.end, end + LEAD_IN);
    const joinsPrevious = marked !== "" && hit.start <= at;
    marked = joinsPrevious ? marked.slice(0, -1) : `${marked}${text.slice(at, hit.start)}[`;
    marked += `${text.slice(Math.max(at, hit.start), hitEnd)}]`;
    at = hitEnd;
  }
  const line = collapse((marked + text.slice(at, end)).replace(MARKUP, "")).toWellFormed();
  return `${sentence === undefined ? "…" : ""}${line}${Math.max(at, end) < text.length ? "…" : ""}`;
}
