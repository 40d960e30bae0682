import { LRUCache } from "lru-cache";
import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import { Vocabulary } from "../../../../runtime/text/vocabulary.js";
import type { ReadPage, Store } from "./store.js";

/** What look-ups have read of pages. A search is followed by a look at the same pages, and some pages answer much. */
export class PageCache {
  /** The words met in pages, so that each is split and stemmed once. */
  readonly vocabulary = new Vocabulary();
  readonly #pages = new LRUCache<string, ReadPage>({
    maxSize: ceilings.cachedPages,
    sizeCalculation: ({ bytes }) => Math.min(bytes, ceilings.cachedPages),
  });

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
