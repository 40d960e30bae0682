import type {
  Fallback,
  FilterDecision,
  FilterMode,
  Owner,
  Provenance,
  Provider,
  RegistrationDegradation,
  Root,
  RootFilter,
} from "../../../generated/discovery/types.js";
import { thisPackage } from "../../../runtime/system/package.js";
import type { SearchRoot } from "../roots.js";
import type { Opinion } from "./consult.js";

const OWNER: Owner = { packageName: thisPackage.name, packageVersion: thisPackage.version, contractVersion: 1 };

const NO_PROVIDER: Fallback = {
  code: "missing_registration",
  action: "not_needed",
  summary: "No filter provider is registered; ripgrep's ignore rules apply.",
};
const NATIVE_ONLY: Fallback = {
  code: "native_only",
  action: "used",
  summary: "Filter providers were skipped; ripgrep's ignore rules apply.",
};

/** A root with everything that the providers decided about it. */
export interface FilteredRoot extends SearchRoot {
  decision: FilterDecision;
  /** Relative to the root. */
  excludeGlobs: string[];
  ignoreFiles: string[];
  decisions: RootFilter[];
}

export interface Filtering {
  roots: FilteredRoot[];
  provenance: Provenance;
  degraded: boolean;
  registrationDegradation: RegistrationDegradation | undefined;
}

/** The built-in filter appears among the providers only where it has something to say. */
export function unityOpinion(roots: RootFilter[]): Opinion[] {
  const identity = { ...OWNER, providerId: "unity-generated-folders" };
  return roots.length > 0 ? [{ identity, verdict: { outcome: "applied", roots } }] : [];
}

/** Combines the providers' opinions into one filter for each root, and an account of who decided what. */
export function combineOpinions(
  roots: readonly SearchRoot[],
  opinions: readonly Opinion[],
  mode: FilterMode,
  registrationDegradation: RegistrationDegradation | undefined,
): Filtering {
  const providers = opinions.map(describeProvider);
  const fallbacks = opinions.filter(hasFailed).map(describeFailure);
  if (registrationDegradation) {
    const summary = `A filter provider was left out because its registration is ${registrationDegradation.outcome}.`;
    fallbacks.push({ code: registrationDegradation.code, action: "degraded", summary });
  }
  const degraded = fallbacks.length > 0;
  if (mode === "native-only") fallbacks.push(NATIVE_ONLY);
  else if (opinions.length === 0 && !degraded) fallbacks.push(NO_PROVIDER);

  const decisions = opinions.flatMap(({ verdict }) => verdict?.roots ?? []);
  const canonical = { ...OWNER, serviceId: "discover-candidate-files" };
  return {
    roots: roots.map((root) => filterRoot(root, decisions, degraded)),
    provenance: { canonical, providers, providersOmitted: 0, fallbacks, fallbacksOmitted: 0 },
    degraded,
    registrationDegradation,
  };
}

export function describeRoot(root: FilteredRoot, explicitRoot: boolean): Root {
  return {
    path: root.path,
    displayPath: root.displayPath,
    explicitRoot,
    filterBypassed: root.decisions.some(({ filterDecision }) => filterDecision === "bypassed"),
    filterDecision: root.decision,
    appliedIgnoreFileCount: root.ignoreFiles.length,
    exclusions: root.excludeGlobs,
    exclusionsOmitted: 0,
    disclosures: disclosuresOf([root]),
    disclosuresOmitted: 0,
    decisionCodes: distinct(root.decisions, ({ decisionCode }) => decisionCode),
    decisionCodesOmitted: 0,
  };
}

/** What the providers tell the caller about these roots, each sentence once. */
export function disclosuresOf(roots: readonly FilteredRoot[]): string[] {
  return distinct(
    roots.flatMap(({ decisions }) => decisions),
    ({ disclosures }) => disclosures,
  );
}

function filterRoot(root: SearchRoot, all: readonly RootFilter[], degraded: boolean): FilteredRoot {
  const decisions = all.filter((decision) => decision.root === root.path);
  const applied = decisions.filter(({ filterDecision }) => filterDecision === "applied");
  return {
    ...root,
    decision: degraded ? "degraded" : overallDecision(decisions),
    excludeGlobs: distinct(applied, ({ excludeGlobs }) => excludeGlobs),
    ignoreFiles: distinct(applied, ({ ignoreFiles }) => ignoreFiles),
    decisions,
  };
}

function overallDecision(decisions: readonly RootFilter[]): FilterDecision {
  if (decisions.length === 0) return "skipped";
  return decisions.some(({ filterDecision }) => filterDecision === "applied") ? "applied" : "bypassed";
}

function hasFailed({ verdict }: Opinion): boolean {
  return verdict?.outcome === "error" || verdict?.outcome === "unavailable";
}

function describeProvider(opinion: Opinion): Provider {
  const { identity, verdict } = opinion;
  if (!verdict) return { ...identity, decision: "skipped", outcome: "skipped", code: NATIVE_ONLY.code };
  const decision = hasFailed(opinion) ? "degraded" : overallDecision(verdict.roots ?? []);
  return { ...identity, decision, outcome: verdict.outcome, code: verdict.code };
}

function describeFailure({ identity, verdict }: Opinion): Fallback {
  const retry = verdict?.retryable ? " Trying again may help." : "";
  const summary = `The filter ${identity.providerId} was not applied, so generated files may appear.${retry}`;
  return { code: verdict?.code ?? "filter_unavailable", action: "degraded", summary };
}

function distinct(
  decisions: readonly RootFilter[],
  pick: (from: RootFilter) => string | string[] | undefined,
): string[] {
  return [...new Set(decisions.flatMap((decision) => pick(decision) ?? []))];
}
