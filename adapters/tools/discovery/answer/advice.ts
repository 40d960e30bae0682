import type { Cell, CellStatus, ErrorCause, Observation } from "../../../../generated/discovery/types.js";
import { isComplete } from "./cells.js";

/** What a model should make of each kind of incomplete cell, and do about it. */
const ADVICE: Partial<Record<CellStatus | ErrorCause, string>> = {
  partial_limit: "For more lines, narrow the search or raise maxMatchesPerFile.",
  invalid_regex: "Fix the regex (ripgrep has no look-around or backreferences), or use mode literal.",
  timeout: "Narrow the roots, or raise timeoutSecondsPerSearch.",
  root_unavailable: "Check the path; roots are relative to the workspace.",
  unreadable: "Some files could not be read. Check their permissions, or leave them out with a ! glob.",
  long_line: "A matching line was too long to read. Leave its file out with a ! glob.",
  binary_file: "The root is a binary file, which is not searched.",
  interrupted: "ripgrep ended early. Try again, or run `soffit doctor`.",
};

/** What a regex holds, and plain text seldom does. */
const REGEX_LOOK = /\w\|\w|\.[*+]|\\[bdsw.(]/;

export interface Gap {
  /** The status, with its cause if it has one. */
  kind: string;
  cells: Cell[];
  advice: string;
}

/** The incomplete cells, grouped by what went wrong. */
export function findGaps({ cells }: Observation): Gap[] {
  const gaps = new Map<string, Gap>();
  for (const cell of cells.filter((cell) => !isComplete(cell))) {
    const kind = cell.cause ? `${cell.status} (${cell.cause})` : cell.status;
    const gap = gaps.get(kind) ?? { kind, cells: [], advice: ADVICE[cell.cause ?? cell.status] ?? "" };
    gap.cells.push(cell);
    gaps.set(kind, gap);
  }
  return [...gaps.values()];
}

/** What to change when nothing matched, the likeliest cause first. */
export function suggestRetry({ queries, filters }: Observation): string {
  const looksLikeRegex = queries.some(({ mode, pattern }) => mode === "literal" && REGEX_LOOK.test(pattern));
  const options = [
    looksLikeRegex && "mode regex",
    filters.globs.length > 0 && "other globs (they start from the workspace)",
    "a shorter pattern in lower case",
    !filters.includeHidden && "includeHidden",
  ];
  return `Try ${options.filter(Boolean).join(", ")}, or an ignored folder as a root.`;
}

export function explainFailure(observation: Observation): string {
  const causes = findGaps(observation).map(({ kind, advice }) => `${kind}: ${advice}`);
  return ["No search completed, so nothing is known to be absent.", ...causes].join(" ");
}
