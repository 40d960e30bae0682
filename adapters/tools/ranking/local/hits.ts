import { withRoom } from "../../../../runtime/text/typed-arrays.js";
import type { Document } from "./document.js";

/** Every place where one of a few terms occurs in some documents. */
export interface Hits {
  /** Those of document `d` are from `starts[d]` up to `starts[d + 1]`, in the order written. */
  starts: Int32Array;
  positions: Int32Array;
  /** Which term, as an index into the list asked for. */
  terms: Uint8Array;
  /** For each term, how many documents have it. */
  documentCounts: Int32Array;
}

/** One pass over all the text. It is cheap enough that no inverted index has to be built, or mended after an edit. */
export function findHits(documents: readonly Document[], wordsByTerm: (readonly number[])[], wordCount: number): Hits {
  // A word may have several terms. Its entry names their list, and list 0 is empty.
  const wanted = new Int32Array(wordCount);
  const termLists: number[][] = [[]];
  for (const [term, words] of wordsByTerm.entries()) {
    for (const word of words) termLists[(wanted[word] ||= termLists.push([]) - 1)]?.push(term);
  }

  const starts = new Int32Array(documents.length + 1);
  const documentCounts = new Int32Array(wordsByTerm.length);
  const lastDocument = new Int32Array(wordsByTerm.length).fill(-1);
  let positions = new Int32Array(4096);
  let terms = new Uint8Array(4096);
  let count = 0;
  for (let document = 0; document < documents.length; document++) {
    const { words } = documents[document] as Document;
    for (let at = nextHit(words, 0, wanted); at < words.length; at = nextHit(words, at + 1, wanted)) {
      for (const term of termLists[wanted[words[at] as number] as number] as number[]) {
        if (count === terms.length) {
          positions = withRoom(positions, count + 1);
          terms = withRoom(terms, count + 1);
        }
        positions[count] = at;
        terms[count++] = term;
        if (lastDocument[term] !== document) (documentCounts[term] as number)++;
        lastDocument[term] = document;
      }
    }
    starts[document + 1] = count;
  }
  return { starts, positions, terms, documentCounts };
}

function nextHit(words: Int32Array, from: number, wanted: Int32Array): number {
  let at = from;
  while (at < words.length && wanted[words[at] as number] === 0) at++;
  return at;
}
