import type { Member } from "../../../../generated/unity-docs/types.js";
import { counted } from "../../../../runtime/text/wording.js";
import { shortNameOf } from "./stored-name.js";

const FIRST_SENTENCE = /^.*?(?:\.(?=\s+\p{Lu}|$)|。)/su;

export function firstSentence(text: string): string {
  return FIRST_SENTENCE.exec(text)?.[0] ?? text;
}

export function withOverloadCount(first: string, others = 0): string {
  return others > 0 ? `${first} +${counted(others, "overload")}` : first;
}

/** A line for each member that has more than a name. Neighbours that have only a name share a line, under a label. */
export function cardLines(members: Member[]): string[] {
  const lines: string[] = [];
  let openLabel: string | undefined;
  for (const member of members) {
    const { signature: text, otherOverloads, summary } = member;
    const label = labelOf(member);
    if (label === undefined) lines.push(`${withOverloadCount(text, otherOverloads)}${summary ? `: ${summary}` : ""}`);
    else if (label === openLabel) lines.push(`${lines.pop()}, ${text}`);
    else lines.push(`${label}: ${text}`);
    openLabel = label;
  }
  return lines;
}

function labelOf({ name, kind, signature, summary, obsolete, inheritedFrom }: Member): string | undefined {
  if (inheritedFrom) return `From ${shortNameOf(inheritedFrom)}`;
  if (obsolete) return "Obsolete";
  if (kind === "enum_value") return summary ? undefined : "Values";
  if (signature !== name) return undefined;
  return kind === "event" ? "Events" : "Others";
}
