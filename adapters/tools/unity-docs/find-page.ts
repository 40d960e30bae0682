import { corpora } from "./page.js";
import { bestSymbols } from "./symbols/match.js";
import type { Store, StoredPage } from "./store/store.js";

/** How directly a reference names a page. */
const CLOSENESS = { id: 4, slug: 3, name: 2, substring: 1, none: 0 } as const;

/** The pages that `reference` names most directly, best first. */
export function findPages(store: Store, reference: string, limit: number): { closeness: number; pages: StoredPage[] } {
  for (const [closeness, numbers] of candidates(store, reference.trim())) {
    if (numbers.length > 0) return { closeness, pages: numbers.slice(0, limit).map((number) => store.page(number)) };
  }
  return { closeness: CLOSENESS.none, pages: [] };
}

/** Lazily, since the looser tiers read every page's id and title. */
function* candidates(store: Store, reference: string): Generator<[number, number[]]> {
  const path = pathOf(reference);
  if (!path) return;
  yield [CLOSENESS.id, withIds(store, [reference])];
  yield [CLOSENESS.id, withIds(store, [path])];
  yield [
    CLOSENESS.slug,
    withIds(
      store,
      corpora.map((corpus) => `${corpus}/${path}`),
    ),
  ];

  const directory = store.directory();
  const { prior } = store.columns;
  const where = (test: (id: string, title: string) => boolean): number[] =>
    directory
      .filter(([, id, title]) => test(id.toLowerCase(), title.toLowerCase()))
      .map(([number]) => number)
      .sort((a, b) => (prior[b] as number) - (prior[a] as number));
  const [lowerPath, lowerTitle] = [path.toLowerCase(), reference.toLowerCase()];
  yield [CLOSENESS.slug, where((id) => id.endsWith(`/${lowerPath}`))];
  yield [CLOSENESS.name, where((_, title) => title === lowerTitle)];
  yield [CLOSENESS.name, [...new Set(bestSymbols(store, reference).map(({ page }) => page))]];
  yield [CLOSENESS.substring, where((id, title) => id.includes(lowerPath) || title.includes(lowerTitle))];
}

/** A page id from a file name, or from the page's address on the web. */
function pathOf(reference: string): string {
  return reference
    .replaceAll("\\", "/")
    .replace(/^.*?\/(?=(?:Manual|ScriptReference)\/)/, "")
    .replace(/\.(?:html?|md)(?:[#?].*)?$/i, "");
}

/** Ids that match in letter case put aside those that do not. */
function withIds(store: Store, ids: string[]): number[] {
  const numbers = ids.flatMap((id) => store.pagesWithId(id));
  const sameCase = numbers.filter((number) => ids.includes(store.page(number).pageId));
  return sameCase.length > 0 ? sameCase : numbers;
}
