import { basename } from "node:path";
import type { Metadata, Skipped } from "../../../../generated/unity-docs/types.js";
import { counted } from "../../../../runtime/text/wording.js";
import { isLoss } from "../skipped.js";
import { formatOf } from "../sources/document-item.js";

/** Why a miss in the docset proves nothing, for a search and for a symbol. Both are undefined if it is whole. */
export function describeLacks(
  skipped: Skipped[],
  limitReached: number | undefined,
): Pick<Metadata, "lacks" | "apiLacks"> {
  const lost = skipped.filter(isLoss);
  const apiLost = lost.filter((entry) => !isGuide(entry));
  return { lacks: describe(lost, limitReached), apiLacks: describe(apiLost, limitReached) };
}

/** Symbols never come from Markdown or web pages. Unity's own pages are never lost: the build fails instead. */
function isGuide({ source, cause }: Skipped): boolean {
  return cause === "download" || formatOf(basename(source)) !== undefined;
}

function describe(lost: Skipped[], limitReached: number | undefined): string | undefined {
  const [first] = lost;
  const names = first && `${basename(first.source)}${lost.length > 1 ? ", …" : ""}`;
  const lacks = [
    limitReached && `its build stopped at a limit of ${limitReached}`,
    names && `its build could not read ${counted(lost.length, "document")} (${names})`,
  ];
  return lacks.filter(Boolean).join(", and ") || undefined;
}
