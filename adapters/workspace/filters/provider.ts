import type { FilterIdentity, FilterVerdict } from "../../../generated/discovery/types.js";

export interface FilterRequest {
  workspaceRoot: string;
  /** Absolute, with links resolved. */
  roots: readonly string[];
  includeHidden: boolean;
  /** Fires on cancellation and at the search's timeout. */
  signal: AbortSignal;
}

/** Knows which files of a kind of project are noise. One that fails degrades the filtering, never the search. */
export interface FilterProvider extends FilterIdentity {
  evaluate(request: FilterRequest): FilterVerdict | Promise<FilterVerdict>;
}

export interface FilterOptions {
  /** Filters for search and ranking, beside the built-in one for Unity. Iterated afresh for each call. */
  filterProviders?: Iterable<FilterProvider>;
}
