import type { FilterMode, RegistrationDegradation } from "../../../generated/discovery/types.js";
import type { Runner } from "../../ripgrep/runner.js";
import type { Roots, SearchRoot } from "../roots.js";
import type { Exclusion, Opinion } from "./consult.js";
import { combineOpinions, type Filtering, unityOpinion } from "./filtering.js";
import type { FilterOptions } from "./provider.js";
import { UnityFilter } from "./unity.js";

/** What the built-in Unity filter and the client's filter providers leave out of one call. */
export class Filters {
  readonly #roots: readonly SearchRoot[];
  readonly #mode: FilterMode;
  readonly #unity: UnityFilter | undefined;
  readonly #exclusions = new Map<string, Exclusion[]>();
  #opinions: Opinion[] = [];
  #degradation: RegistrationDegradation | undefined;

  static async gather(roots: Roots, mode: FilterMode, includeHidden: boolean, runner: Runner): Promise<Filters> {
    const filters = new Filters(roots.present, mode);
    const { filterProviders = [] }: FilterOptions = runner.session.options;
    const offered = [...filterProviders];
    if (offered.length === 0) return filters;

    const { admitProviders, consult, identityOf } = await import("./consult.js");
    const { providers, degradation } = admitProviders(offered);
    const paths = roots.present.map(({ path }) => path);
    const request = { workspaceRoot: roots.workspace, roots: paths, includeHidden, signal: runner.signal };
    const isAsked = mode === "recommended" && paths.length > 0;
    const opinions = providers.map(async (provider) =>
      isAsked ? consult(provider, request, runner.deadlineMs) : { identity: identityOf(provider) },
    );
    filters.#adopt(await Promise.all(opinions), degradation);
    return filters;
  }

  private constructor(roots: readonly SearchRoot[], mode: FilterMode) {
    this.#roots = roots;
    this.#mode = mode;
    this.#unity = mode === "recommended" ? new UnityFilter(roots) : undefined;
  }

  excludes(pathBelowRoot: string, root: SearchRoot): boolean {
    return this.#exclusions.get(root.path)?.some((excludes) => excludes(pathBelowRoot)) ?? false;
  }

  isGenerated(pathBelowRoot: string, root: SearchRoot): boolean {
    return this.#unity?.excludes(pathBelowRoot, root) ?? false;
  }

  /** Reads from the disk what `describe` will need, for a caller that would otherwise just wait. */
  prefetch(): void {
    this.#unity?.lookNearRoots();
  }

  /** Who decided what, as far as is known by now. */
  describe(): Filtering {
    const opinions = [...unityOpinion(this.#unity?.decide() ?? []), ...this.#opinions];
    return combineOpinions(this.#roots, opinions, this.#mode, this.#degradation);
  }

  #adopt(opinions: Opinion[], degradation: RegistrationDegradation | undefined): void {
    this.#opinions = opinions;
    this.#degradation = degradation;
    for (const [{ root, filterDecision }, exclusion] of opinions.flatMap(({ exclusions = [] }) => [...exclusions])) {
      if (filterDecision === "applied") this.#exclusions.set(root, [...(this.#exclusions.get(root) ?? []), exclusion]);
    }
  }
}
