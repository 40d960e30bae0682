import type { Omissions, Row, Source } from "../../../../generated/unity-docs/types.js";
import { counted } from "../../../../runtime/text/wording.js";
import { type Line, lines } from "../lines.js";
import { isInCorpus } from "../page.js";
import { syncHint } from "../selection/project-docsets.js";
import { firstSentence, withOverloadCount } from "../symbols/card-text.js";
import { describeGaps, gapsIn } from "./coverage.js";

const CORE_ID = /^unity-(?:\d|unknown$)/;

export function queriedIds(coverage: Source[]): string {
  return coverage.flatMap(({ status, docsetId }) => (status === "queried" ? [docsetId] : [])).join(", ");
}

/** What `unity_docs_show` takes to reach this very page. Ids of packages' pages repeat from one docset to the next. */
export function pageReference({ docsetId, pageId }: Row, coverage: Source[]): string {
  const cores = coverage.filter((source) => CORE_ID.test(source.docsetId));
  return isInCorpus(pageId, "Package") || cores.length > 1 ? `${docsetId}:${pageId}` : pageId;
}

/** The page and, since a project may have any version of a package, that version. */
export function pageLabel(row: Row, coverage: Source[]): string {
  const { pageId, docsetId, version } = row;
  const needsVersion = version && isInCorpus(pageId, "Package") && !docsetId.includes(version);
  return pageReference(row, coverage) + (needsVersion ? ` (${version})` : "");
}

/** A brief row has its first overload and the first sentence of its summary. */
export function describeSymbol(row: Row, coverage: Source[], isBrief = false): string {
  const { fullName, kind, obsolete } = row;
  const [first, ...others] = row.signature?.split("\n") ?? [];
  const signature = isBrief && first ? withOverloadCount(first, others.length) : row.signature;
  const summary = isBrief && row.summary ? firstSentence(row.summary) : row.summary;
  return lines(
    `${fullName} (${obsolete ? "obsolete " : ""}${kind}) · ${pageLabel(row, coverage)}`,
    indented(lines(signature, summary)),
  );
}

export function indented(text: string): string {
  return text.replace(/^(?=.)/gm, "  ");
}

/** Everything that keeps an answer from being the whole truth. */
export function caveats(rows: Row[], coverage: Source[], omissions?: Omissions): Line[] {
  const gaps = gapsIn(coverage);
  const edited = coverage.filter((source) => source.edited).map(({ docsetId }) => docsetId);
  const near = rows.find(({ versionMatch }) => versionMatch === "nearest-patch");
  return [
    near && `(Nearest docs to Unity ${near.requestedVersion}.)`,
    ...otherVersions(rows),
    edited.length > 0 && `Edited since the last sync: ${edited.join(", ")}. ${syncHint()}`,
    ...describeGaps(coverage).map((gap) => `Could not search ${gap}`),
    gaps.length > 0 && `Searched: ${queriedIds(coverage)}.`,
    omissions?.rows && `${counted(omissions.rows, "row")} did not fit in this answer.`,
  ];
}

/** Rows of a package's docset that the caller named, or that is behind the package's own folder. */
function otherVersions(rows: Row[]): Set<string> {
  const others = rows.filter(({ requestedVersion, versionMatch }) => requestedVersion && !versionMatch);
  return new Set(
    others.map((row) => `(${row.docsetId} describes ${row.version}, and the project has ${row.requestedVersion}.)`),
  );
}

/** What builds left out. A miss needs the cause, an answer with rows only the ids, and an exact row neither. */
export function partialSources(rows: Row[], coverage: Source[]): Line[] {
  const partial = coverage.filter(({ lacks }) => lacks);
  if (rows[0]?.exact || partial.length === 0) return [];
  if (rows.length > 0) return [`Partial: ${partial.map(({ docsetId }) => docsetId).join(", ")}.`];
  return partial.map(({ docsetId, lacks }) => `${docsetId} is partial: ${lacks}.`);
}
