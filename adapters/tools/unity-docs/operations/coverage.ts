import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
import type { Row, Source } from "../../../../generated/unity-docs/types.js";
import { groupBy } from "../group-by.js";
import { howToRun } from "../how-to-run.js";
import { isEdited, type Selected } from "../selection/selected.js";

/** The sources that might have held the answer and could not be asked. */
export function gapsIn(coverage: Source[]): Source[] {
  return coverage.filter(({ status }) => status === "missing" || status === "failed");
}

/** A line for each reason. A project that was never synced lacks dozens of docsets for the same one. */
export function describeGaps(coverage: Source[]): string[] {
  return [...groupBy(gapsIn(coverage), ({ reason }) => reason)].map(([reason, gaps]) => {
    const ids = gaps.slice(0, ceilings.gapsReported).map(({ docsetId }) => docsetId);
    return `${ids.join(", ")}${gaps.length > ids.length ? ` and ${gaps.length - ids.length} more` : ""}: ${reason}`;
  });
}

export function nothingSetUp(): string {
  const sync = howToRun("unity_docs_sync", "soffit docs sync");
  const build = howToRun("unity_docs_build_database", "soffit docs build");
  return `No Unity docs are set up. In a Unity project, ${sync} builds them. Elsewhere, use ${build}.`;
}

/**
 * Marks the sources whose package was edited after their build. That takes a look at each of its files, so an answer
 * with `rows` checks only the docsets that gave them. A miss has no rows, and checks all.
 */
export function withEdits(coverage: Source[], docsets: Selected[], rows: Row[]): Source[] {
  return coverage.map((source) => {
    const { docsetId, status } = source;
    const matters = status === "queried" && (rows.length === 0 || rows.some((row) => row.docsetId === docsetId));
    const docset = matters ? docsets.find(({ id }) => id === docsetId) : undefined;
    return docset && isEdited(docset) ? { ...source, edited: true } : source;
  });
}
