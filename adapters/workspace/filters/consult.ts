import { readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import ignore from "ignore";
import { ceilings } from "../../../generated/discovery/ceilings.js";
import type {
  FilterIdentity,
  FilterVerdict,
  RegistrationDegradation,
  RootFilter,
} from "../../../generated/discovery/types.js";
import { checkFilterIdentity, checkFilterVerdict } from "../../../generated/discovery/validators.js";
import { Deadline } from "../../../runtime/system/deadline.js";
import { displayPath, isInside } from "../../../runtime/system/paths.js";
import { decodeText } from "../../../runtime/text/decode.js";
import { realPath } from "../roots.js";
import { Globs } from "../globs/globs.js";
import type { FilterProvider, FilterRequest } from "./provider.js";

/** One provider's checked verdict. It has none if it was not asked. */
export interface Opinion {
  identity: FilterIdentity;
  verdict?: FilterVerdict;
  /** For each of the verdict's roots, a test of a file's path below that root. */
  exclusions?: Map<RootFilter, Exclusion>;
}

export type Exclusion = (pathBelowRoot: string) => boolean;

export interface Registry {
  providers: FilterProvider[];
  degradation?: RegistrationDegradation;
}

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

/** Asks one provider. Whatever it does, the verdict is safe to apply. */
export async function consult(provider: FilterProvider, request: FilterRequest, deadlineMs: number): Promise<Opinion> {
  const identity = identityOf(provider);
  const deadline = new Deadline(request.signal, deadlineMs);
  const { signal } = deadline;
  try {
    const verdict = await Promise.race([
      new Promise<FilterVerdict>((done) => signal.addEventListener("abort", () => done(TIMED_OUT))),
      signal.aborted ? TIMED_OUT : provider.evaluate({ ...request, roots: [...request.roots], signal }),
    ]);
    if (checkFilterVerdict(verdict)) return { identity, verdict: MALFORMED };
    const roots = verdict.outcome === "applied" ? (verdict.roots ?? []).map((root) => resolvePaths(root, request)) : [];
    const exclusions = new Map(roots.map((root) => [root, exclusionOf(root)]));
    return { identity, verdict: { ...verdict, roots }, exclusions };
  } catch {
    return { identity, verdict: deadline.expired ? TIMED_OUT : MALFORMED };
  } finally {
    deadline.release();
  }
}

/** Resolves a decision's paths, and throws if they reach where they may not. */
function resolvePaths(filter: RootFilter, request: FilterRequest): RootFilter {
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

/** Throws if a glob is invalid. */
function exclusionOf({ root, excludeGlobs = [], ignoreFiles = [], filterBoundary }: RootFilter): Exclusion {
  const globs = new Globs(excludeGlobs);
  const rules = ignore({ ignorecase: false }).add(ignoreFiles.map((file) => decodeText(readFileSync(file))).join("\n"));
  return (path) =>
    !globs.admits(path) ||
    (filterBoundary !== undefined && rules.ignores(displayPath(filterBoundary, join(root, path))));
}
