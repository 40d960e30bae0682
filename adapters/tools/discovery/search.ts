import type { DiscoverCandidateFilesArguments } from "../../../generated/discovery/types.js";
import type { Session } from "../../../runtime/system/session.js";
import type { Pattern } from "../../ripgrep/patterns.js";
import { RipgrepMissing, Runner } from "../../ripgrep/runner.js";
import type { Filtering } from "../../workspace/filters/filtering.js";
import { type MatchSink, type ScopeSearch, searchScope } from "../../workspace/match/search-scope.js";
import { ScopeError } from "../../workspace/scope-error.js";
import { Scope, type ScopeRequest } from "../../workspace/scope/scope.js";
import { DiscoveryFailure } from "./failure.js";

/** One finished search, as both tools report it. */
export interface Search extends ScopeSearch {
  scope: Scope;
  patterns: readonly Pattern[];
  filtering: Filtering;
  runner: Runner;
}

type SearchArguments = ScopeRequest & Pick<DiscoverCandidateFilesArguments, "timeoutSecondsPerSearch">;

/** Hands every matching line to `sink`. What goes wrong on the way is in the cells. */
export async function search(
  args: SearchArguments,
  patterns: readonly Pattern[],
  { session, signal }: { session: Session; signal: AbortSignal },
  sink: MatchSink,
): Promise<Search> {
  const runner = new Runner(session, signal, args.timeoutSecondsPerSearch * 1000);
  try {
    const scope = await Scope.resolve(args, runner);
    const found = await searchScope(scope, patterns, runner, sink);
    return { ...found, scope, patterns, filtering: scope.filters.describe(), runner };
  } catch (error) {
    if (error instanceof RipgrepMissing) throw new DiscoveryFailure("ripgrep_unavailable", error.message);
    if (!(error instanceof ScopeError)) throw error;
    throw new DiscoveryFailure(error.fault === "glob" ? "validation_failed" : "execution_failed", error.message);
  }
}

/** Throws unless the search is an answer: it found something, or completed somewhere. */
export function assertUsable({ runner }: Search, isUsable: boolean, notices: readonly string[]): void {
  runner.signal.throwIfAborted();
  if (runner.launchFailed) {
    throw new DiscoveryFailure("execution_failed", "ripgrep could not be started. Run `soffit doctor` to check it.");
  }
  if (!isUsable) throw new DiscoveryFailure("all_failed", ["Nothing is known to be absent.", ...notices].join(" "));
}
