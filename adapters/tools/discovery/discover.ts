import { join } from "node:path";
import { ceilings } from "../../../generated/discovery/ceilings.js";
import type { Observation } from "../../../generated/discovery/types.js";
import type { Session } from "../../../runtime/system/session.js";
import { observe, type Request } from "./answer/observation.js";
import { admitProviders, consult, identityOf } from "./filters/consult.js";
import { combineOpinions, unityOpinion } from "./filters/filtering.js";
import type { FilterOptions } from "./filters/provider.js";
import { UnityFilter } from "./filters/unity.js";
import { checkGlobs, Globs } from "./globs.js";
import { compileQueries } from "./queries.js";
import { resolveRoots } from "./roots.js";
import type { Runner } from "../../ripgrep/runner.js";
import { Scanner } from "./search/scanner.js";
import { canShareRuns, planScopes } from "./search/scopes.js";
import { Search } from "./search/search.js";

export function resolveRequest(args: Request["args"], given: Request["given"], cwd: string): Request {
  return {
    args,
    given,
    patterns: compileQueries(args.queries),
    roots: resolveRoots(cwd, args.workspaceRoot, args.roots),
    limits: {
      maxCandidates: args.maxCandidates,
      maxExcerptsPerCandidate: args.maxExcerptsPerCandidate,
      maxMatches: Math.min(args.maxMatches, ceilings.matches),
      maxMatchesPerFile: Math.min(args.maxMatchesPerFile, ceilings.matchesPerFile),
      maxSnippetChars: Math.min(args.maxSnippetChars, ceilings.excerpt),
    },
  };
}

/** Filters, searches and ranks. What goes wrong on the way is in the cells. */
export async function discover(request: Request, session: Session, runner: Runner): Promise<Observation> {
  const { args, patterns, limits } = request;
  const { workspace, present: roots } = request.roots;

  await checkGlobs(args.globs ?? [], runner, workspace);
  const scanner = new Scanner(runner, workspace, new Globs(args.globs ?? [], args.includeHidden));

  const isFiltered = args.filterMode === "recommended" && roots.length > 0;
  const { filterProviders = [] }: FilterOptions = session.options;
  const { providers, degradation } = admitProviders(filterProviders);
  const question = {
    workspaceRoot: workspace,
    roots: roots.map(({ path }) => path),
    includeHidden: args.includeHidden,
  };
  const opinions = await Promise.all(
    providers.map(async (provider) =>
      isFiltered ? consult(provider, question, runner) : { identity: identityOf(provider) },
    ),
  );
  const unity = isFiltered ? new UnityFilter(roots) : undefined;
  const canShare = roots.every(({ path }) => path === workspace) || (await canShareRuns(session, runner, workspace));

  for (;;) {
    const all = [...unityOpinion(unity?.decide() ?? []), ...opinions];
    const filtering = combineOpinions(roots, all, args.filterMode, degradation);
    const scopes = planScopes(workspace, filtering.roots, canShare);
    const findings = await new Search(scanner, limits).run(scopes, patterns);
    const metNewProject = unity?.learnFrom(findings.readFiles.map(({ path }) => join(workspace, path)));
    if (!metNewProject) return observe(request, filtering, findings);
  }
}
