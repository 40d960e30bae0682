import { statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { ceilings } from "../../../../generated/discovery/ceilings.js";
import type {
  FilterIdentity,
  FilterVerdict,
  RegistrationDegradation,
  RootFilter,
} from "../../../../generated/discovery/types.js";
import { checkFilterIdentity, checkFilterVerdict } from "../../../../generated/discovery/validators.js";
import { Deadline } from "../../../../runtime/system/deadline.js";
import { isInside } from "../../../../runtime/system/paths.js";
import { realPath } from "../roots.js";
import type { Runner } from "../../../ripgrep/runner.js";
import type { FilterProvider, FilterRequest } from "./provider.js";

/** One provider's checked verdict. It has none if it was not asked. */
export interface Opinion {
  identity: FilterIdentity;
  verdict?: FilterVerdict;
}

export interface Registry {
  providers: FilterProvider[];
  degradation?: RegistrationDegradation;
}

type Question = Omit<FilterRequest, "signal">;

const MALFORMED: FilterVerdict = { outcome: "error", code: "filter_malformed_or_threw" };
const TIMED_OUT: FilterVerdict = { outcome: "error", code: "filter_timeout", retryable: true };

/** Keeps the usable providers, in an order that does not depend on which was loaded first. */
export function admitProviders(offered: Iterable<FilterProvider>): Registry {
  const registry: Registry = { providers: [] };
  for (const provider of offered) {
    if (typeof provider?.evaluate !== "function" || checkFilterIdentity(identityOf(provider))) {
      registry.degradation = { outcome: "incompatible", code: "filter_registration_incompatible" };
    } else if (registry.providers.some(({ providerId }) => providerId === provider.providerId)) {
      registry.degradation ??= { outcome: "duplicate", code: "filter_registration_duplicate" };
    } else registry.providers.push(provider);
  }
  registry.providers.sort((a, b) => (a.providerId < b.providerId ? -1 : 1));
  return registry;
}

export function identityOf({
  providerId,
  packageName,
  packageVersion,
  contractVersion,
}: FilterIdentity): FilterIdentity {
  return { providerId, packageName, packageVersion, contractVersion };
}

/** Asks one provider. Whatever it does, the verdict is safe to hand to ripgrep. */
export async function consult(provider: FilterProvider, request: Question, runner: Runner): Promise<Opinion> {
  const identity = identityOf(provider);
  const deadline = new Deadline(runner.signal, runner.deadlineMs);
  const { signal } = deadline;
  try {
    const verdict = await Promise.race([
      new Promise<FilterVerdict>((done) => signal.addEventListener("abort", () => done(TIMED_OUT))),
      signal.aborted ? TIMED_OUT : provider.evaluate({ ...request, roots: [...request.roots], signal }),
    ]);
    if (checkFilterVerdict(verdict)) return { identity, verdict: MALFORMED };
    const roots = verdict.outcome === "applied" ? (verdict.roots ?? []).map((root) => vet(root, request)) : [];
    const globs = roots.flatMap((root) => root.excludeGlobs ?? []);
    const invalid = await runner.findInvalidGlob(globs, request.workspaceRoot);
    return { identity, verdict: invalid ? MALFORMED : { ...verdict, roots } };
  } catch {
    return { identity, verdict: deadline.expired ? TIMED_OUT : MALFORMED };
  } finally {
    deadline.release();
  }
}

/** Resolves a decision's paths, and throws if they reach where they may not. */
function vet(filter: RootFilter, request: Question): RootFilter {
  const { root } = filter;
  if (!request.roots.includes(root)) throw new Error("The root was not asked about.");
  if (!filter.ignoreFiles?.length) return { ...filter, filterBoundary: undefined };

  const folder = statSync(root).isDirectory() ? root : dirname(root);
  const filterBoundary = realPath(resolve(folder, filter.filterBoundary ?? "."));
  if (!isInside(filterBoundary, folder)) throw new Error("The boundary does not hold the root.");
  const ignoreFiles = filter.ignoreFiles.map((name) => realPath(resolve(filterBoundary, name)));
  for (const file of ignoreFiles) {
    const stats = statSync(file);
    if (!isInside(filterBoundary, file) || !stats.isFile() || stats.size > ceilings.ignoreFile) {
      throw new Error("The ignore file is outside the boundary, or too large.");
    }
  }
  return { ...filter, filterBoundary, ignoreFiles };
}
