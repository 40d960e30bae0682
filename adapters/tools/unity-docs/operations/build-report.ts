import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
import type { Effects, Receipt, Stage } from "../../../../generated/unity-docs/types.js";
import { counted } from "../../../../runtime/text/wording.js";
import { lines } from "../lines.js";
import { describeSkipped } from "../skipped.js";

export function describeReceipt(receipt: Receipt, version?: string): string {
  const { docsetId, pages, symbols, elapsedSeconds, dbPath, requestedLimit, skipped, skippedCount } = receipt;
  const counts = `${counted(pages, "page")} and ${counted(symbols, "symbol")} in ${elapsedSeconds.toFixed(1)} s`;
  return lines(
    `Built ${docsetId}${version ? ` ${version}` : ""}: ${counts}${skippedCount > 0 ? `, ${skippedCount} skipped` : ""}.`,
    dbPath,
    requestedLimit && `A limit of ${requestedLimit} was set, so pages may be missing.`,
    skipped.slice(0, ceilings.skippedReported).map(describeSkipped),
    skippedCount > ceilings.skippedReported && `${skippedCount - ceilings.skippedReported} more were skipped.`,
  );
}

/** What a failed build left behind, if it got far enough for that to be in doubt. */
export function describeEffects({ effects }: { effects?: Effects }): string {
  const reached = (name: Stage): boolean =>
    effects?.stages.some(({ stage, state }) => stage === name && state === "completed") ?? false;
  if (reached("publication"))
    return `The new database is in place${reached("configuration") ? "" : ", but not configured"}.`;
  return effects?.stages.at(-1)?.stage === "publication" || !reached("source")
    ? ""
    : "Any earlier database is unchanged.";
}
