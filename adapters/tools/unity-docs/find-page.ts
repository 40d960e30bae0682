import { groupBy } from "./group-by.js";
import { corpora } from "./page.js";
import type { Library } from "./store/library.js";
import type { StoredSymbol } from "./store/store.js";
import { bestSymbols } from "./symbols/match.js";

const FRONT_PAGES = ["Package/index", "Package/README"];

export interface PageMatch {
  page: number;
  /** Set if the reference is the name of a symbol. */
  symbol?: StoredSymbol;
}

/** The pages that `reference` names most directly: the best of each docset that has one. */
export function findPages(library: Library, reference: string): PageMatch[] {
  for (const matches of candidates(library, reference.trim())) {
    const best = firstOfEachDocset(library, matches);
    if (best.length === 0) continue;
    const pages = reference.includes("/") ? best : best.map((match) => inPlaceOfStub(library, match));
    return firstOfEachDocset(library, pages);
  }
  return [];
}

function firstOfEachDocset(library: Library, matches: PageMatch[]): PageMatch[] {
  return Array.from(groupBy(matches, ({ page }) => library.docsetOf(page)).values(), ([first]) => first);
}

/** Lazily, since the looser tiers read every page's id and title. */
function* candidates(library: Library, reference: string): Generator<PageMatch[]> {
  const path = pathOf(reference);
  if (!path) return;
  const symbols = (): PageMatch[] => bestSymbols(library, reference).map((symbol) => ({ page: symbol.page, symbol }));
  yield withIds(library, [reference]);
  yield withIds(library, [path]);
  yield frontPages(library, reference);
  yield withIds(
    library,
    corpora.map((corpus) => `${corpus}/${path}`),
  );
  if (path.includes(".")) yield symbols();

  const directory = library.directory();
  const where = (test: (id: string, title: string) => boolean): PageMatch[] =>
    directory
      .filter(([, id, title]) => test(id.toLowerCase(), title.toLowerCase()))
      .map(([page]) => ({ page, prior: library.prior(page) }))
      .sort((a, b) => b.prior - a.prior);
  const [lowerPath, lowerTitle] = [path.toLowerCase(), reference.toLowerCase()];
  yield where((id) => id.endsWith(`/${lowerPath}`));
  yield where((_, title) => title === lowerTitle);
  yield symbols();
  yield where((id, title) => id.includes(lowerPath) || title.includes(lowerTitle));
}

/** The front page of each selected package that has this name or title. One with no guides has none. */
function frontPages(library: Library, name: string): PageMatch[] {
  return library.docsets.flatMap(({ store, firstPage }) => {
    const { packageName, docsetTitle, docsetKind } = store.metadata;
    const isNamed =
      docsetKind === "package" && [packageName, docsetTitle].some((own) => own?.toLowerCase() === name.toLowerCase());
    const [front = 0] = isNamed ? FRONT_PAGES.flatMap((id) => store.pagesWithId(id)) : [];
    const page = firstPage + front;
    return isNamed && !library.row(page).pageId.startsWith("Package/api/") ? { page } : [];
  });
}

/** Unity's Manual has a stub for each package, which describes whichever version came with the editor. */
function inPlaceOfStub(library: Library, match: PageMatch): PageMatch {
  return frontPages(library, library.row(match.page).pageId.replace(/^Manual\//, ""))[0] ?? match;
}

/** A page id from a file name, or from the page's address on the web. */
function pathOf(reference: string): string {
  return reference
    .replaceAll("\\", "/")
    .replace(/^.*?\/(?=(?:Manual|ScriptReference)\/)/, "")
    .replace(/\.(?:html?|md)(?:[#?].*)?$/i, "");
}

/** If any id matches in letter case too, those that do not are left out. */
function withIds(library: Library, ids: string[]): PageMatch[] {
  const pages = ids.flatMap((id) => library.pagesWithId(id));
  const sameCase = pages.filter((page) => ids.includes(library.row(page).pageId));
  return (sameCase.length > 0 ? sameCase : pages).map((page) => ({ page }));
}
