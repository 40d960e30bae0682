import type { Member } from "../../../../generated/unity-docs/types.js";
import { counted } from "../../../../runtime/text/wording.js";
import { shortNameOf } from "./stored-name.js";

/** A line for each member that has more than a name. Neighbours that have only a name share a line, under a label. */
export function cardLines(members: Member[]): string[] {
  const lines: string[] = [];
  let openLabel: string | undefined;
  for (const member of members) {
    const { signature: text, otherOverloads, summary } = member;
    const label = labelOf(member);
    if (label === undefined)
      lines.push(
        `${text}${otherOverloads ? ` +${counted(otherOverloads, "overload")}` : ""}${summary ? `: ${summary}` : ""}`,
      );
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
