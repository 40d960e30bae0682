import { rarity } from "../../../runtime/text/bm25f.js";
import { termsOfWord } from "../../../runtime/text/terms.js";
import { scanWords } from "../../../runtime/text/words.js";
import { type Corpus, corpora, type PageKind } from "../page.js";
import type { Store } from "../store/store.js";

export interface SearchHit {
  pageId: string;
  title: string;
  kind: PageKind;
  obsolete: boolean;
  headingPath: string;
  /** Plain text from the section, with the query's words in `[ ]`. */
  snippet: string;
  /** Comparable between databases. A page's further rows are negative, so they follow every page's first. */
  score: number;
}

export function search(store: Store, query: string, options: { limit: number; corpus?: Corpus }): SearchHit[] {
  const terms = new Set<string>();
  scanWords(query, (start, end) => termsOfWord(query.slice(start, end)).forEach((term) => terms.add(term)));
  const scores = new Map<number, number>();
  for (const term of terms) {
    const { pages = [], strengths = [] } = store.postings(term) ?? {};
    const weight = rarity(store.pageCount, pages.length);
    pages.forEach((page, index) => scores.set(page, (scores.get(page) ?? 0) + weight * (strengths[index] as number)));
  }
  return [...scores]
    .filter(([page]) => !options.corpus || corpora[store.columns.corpus[page] as number] === options.corpus)
    .sort((a, b) => b[1] - a[1])
    .slice(0, options.limit)
    .map(([page, score]) => {
      const { pageId, title, kind, obsolete } = store.page(page);
      const { headingPath = "", text = "" } = store.sections(page)[0] ?? {};
      return { pageId, title, kind, obsolete, headingPath, snippet: text.slice(0, 200), score };
    });
}
