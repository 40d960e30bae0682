import { LRUCache } from "lru-cache";
import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import { termsOfWord } from "../../../../runtime/text/terms.js";
import type { ReadPage, Store } from "./store.js";

/** What look-ups have read of pages. A `show` often follows a search, and some pages answer many searches. */
export class PageCache {
  readonly #terms = new Map<string, string[]>();
  readonly #pages = new LRUCache<string, ReadPage>({
    maxSize: ceilings.cachedPages,
    sizeCalculation: ({ bytes }) => Math.min(bytes, ceilings.cachedPages),
  });

  /** Pages repeat their words, and each is split and stemmed once. */
  termsOf(word: string): string[] {
    let terms = this.#terms.get(word);
    if (!terms) {
      // Keeping the words in order of use would take as long as the look-up itself.
      if (this.#terms.size === ceilings.cachedWords) this.#terms.clear();
      this.#terms.set(word, (terms = termsOfWord(word)));
    }
    return terms;
  }

  peek(store: Store, page: number): ReadPage | undefined {
    return this.#pages.peek(`${store.serial} ${page}`);
  }

  read(store: Store, page: number): ReadPage {
    const key = `${store.serial} ${page}`;
    let read = this.#pages.get(key);
    if (!read) this.#pages.set(key, (read = store.read(page)));
    return read;
  }
}
