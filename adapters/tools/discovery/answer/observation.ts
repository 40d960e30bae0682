import type {
  DiscoverCandidateFilesArguments,
  DiscoverCandidateFilesInput,
  Observation,
} from "../../../../generated/discovery/types.js";
import { describeRoot, type Filtering } from "../filters/filtering.js";
import type { Pattern } from "../../../ripgrep/patterns.js";
import type { Roots } from "../roots.js";
import { byPromise, type Findings, type Limits } from "../search/findings.js";
import { shareBudget } from "./budget.js";
import { describeCell, describeCoverage, describeMissingCell } from "./cells.js";
import { takeCensus } from "./census.js";
import { listCandidates, rankFiles } from "./rank.js";

/** One call's arguments, resolved. */
export interface Request {
  args: DiscoverCandidateFilesArguments;
  given: DiscoverCandidateFilesInput;
  patterns: readonly Pattern[];
  roots: Roots;
  limits: Limits;
}

export function observe(request: Request, filtering: Filtering, findings: Findings): Observation {
  const { args, given, patterns, roots, limits } = request;
  const { maxMatches, maxMatchesPerFile, maxSnippetChars } = limits;
  const found = byPromise(findings.readFiles);
  const kept = rankFiles(shareBudget(found, patterns, filtering.roots, limits));
  const cells = [
    ...patterns.flatMap((pattern) =>
      filtering.roots.map((root) =>
        describeCell(pattern, root, findings.outcome(pattern, root), { found, kept }, maxMatchesPerFile),
      ),
    ),
    ...patterns.flatMap((pattern) => roots.missing.map((root) => describeMissingCell(pattern, root))),
  ];
  const described = filtering.roots.map((root) => describeRoot(root, given.roots !== undefined));
  return {
    workspaceRoot: roots.workspace,
    requestedRoots: roots.requested,
    queries: patterns.map(({ query }) => query),
    rootDiagnostics: roots.missing,
    roots: described,
    cells,
    candidates: listCandidates(kept, patterns, filtering.roots, limits),
    candidateCount: { total: kept.length, returned: kept.length, omitted: 0 },
    census: takeCensus(findings, patterns, filtering.roots),
    ...describeCoverage(cells),
    filters: {
      mode: args.filterMode,
      filteringDegraded: filtering.degraded,
      explicitRootOverride: described.some((root) => root.filterBypassed),
      nativeIgnore: true,
      followsSymlinks: false,
      binaryFiles: "skipped",
      includeHidden: args.includeHidden,
      globs: args.globs ?? [],
      effective: { maxMatches, maxMatchesPerFile, maxSnippetChars },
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
