import type {
  Census,
  DiscoverCandidateFilesArguments,
  DiscoverCandidateFilesInput,
  EffectiveLimits,
  Observation,
  QueryCensus,
} from "../../../../generated/discovery/types.js";
import { describeRoot } from "../../../workspace/filters/filtering.js";
import { describeCells, describeCoverage, listUnsearched } from "../cells.js";
import { suggestChanges, suggestDefinition } from "../hints.js";
import { describeGaps } from "../notices.js";
import type { Search } from "../search.js";
import { findWithheld } from "../withheld.js";
import type { RankedFile } from "./order.js";
import type { Selection } from "./selection.js";

export interface Request {
  args: DiscoverCandidateFilesArguments;
  given: DiscoverCandidateFilesInput;
  effective: EffectiveLimits;
}

export async function observe(
  { args, given, effective }: Request,
  search: Search,
  selection: Selection,
): Promise<Observation> {
  const { scope, patterns, filtering } = search;
  const cells = describeCells(search, (cell) => selection.countOf(cell));
  const roots = filtering.roots.map((root) => describeRoot(root, given.roots !== undefined));
  const candidates = selection.candidates(await findWithheld(scope.roots.workspace, selection.shown));
  const total = selection.files.length;
  const unsearched = listUnsearched(search);
  const gaps = describeGaps(search, unsearched);
  return {
    workspaceRoot: scope.roots.workspace,
    requestedRoots: scope.roots.requested,
    queries: patterns.map(({ query }) => query),
    rootDiagnostics: scope.roots.missing,
    roots,
    cells,
    candidates,
    candidateCount: { total, returned: candidates.length, omitted: total - candidates.length },
    census: takeCensus(search, selection.ranked),
    ...describeCoverage(cells),
    unsearched,
    unsearchedOmitted: 0,
    notices: [...gaps, ...suggestChanges(search, cells, gaps), ...suggestDefinition(search, candidates)],
    noticesOmitted: 0,
    filters: {
      mode: args.filterMode,
      filteringDegraded: filtering.degraded,
      explicitRootOverride: roots.some((root) => root.filterBypassed),
      nativeIgnore: true,
      followsSymlinks: false,
      binaryFiles: "skipped",
      includeHidden: args.includeHidden,
      globs: args.globs ?? [],
      effective,
      requested: {
        maxMatches: given.maxMatches,
        maxMatchesPerFile: given.maxMatchesPerFile,
        maxSnippetChars: given.maxSnippetChars,
      },
      registrationDegradation: filtering.registrationDegradation,
    },
    provenance: filtering.provenance,
    projection: { clippedTextCount: 0, searchLimited: cells.some(({ status }) => status === "partial_limit") },
    presentation: { reportTruncated: false, hostTruncated: false },
  };
}

/** Counts what the search met, before any cap. */
function takeCensus({ patterns, cells }: Search, files: readonly RankedFile[]): Census {
  const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);
  const queries = patterns.map((pattern): QueryCensus => {
    const counts = files.flatMap(({ hits }) => hits.get(pattern)?.numbers.length ?? []);
    const isCutShort = cells.some(
      (cell) => cell.pattern === pattern && (cell.outcome.ending !== "complete" || cell.unsearched.length > 0),
    );
    return {
      queryId: pattern.query.id,
      fileCount: counts.length,
      lineCount: sum(counts),
      extent: isCutShort ? "cut_short" : "all",
    };
  });
  return { fileCount: files.length, lineCount: sum(files.map(({ lineCount }) => lineCount)), queries };
}
