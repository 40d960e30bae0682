import { withRoom } from "../../../runtime/typed-arrays.js";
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
export function findHits(documents: readonly Document[], termIds: readonly number[], vocabularySize: number): Hits {
  const wanted = new Uint8Array(vocabularySize);
  termIds.forEach((id, index) => (wanted[id] = index + 1));

  const starts = new Int32Array(documents.length + 1);
  const documentCounts = new Int32Array(termIds.length);
  const lastDocument = new Int32Array(termIds.length).fill(-1);
  let positions = new Int32Array(4096);
  let terms = new Uint8Array(4096);
  let count = 0;
  for (let document = 0; document < documents.length; document++) {
    const text = (documents[document] as Document).terms;
    for (
      let position = nextHit(text, 0, wanted);
      position < text.length;
      position = nextHit(text, position + 1, wanted)
    ) {
      if (count === terms.length) {
        positions = withRoom(positions, count + 1);
        terms = withRoom(terms, count + 1);
      }
      const term = (wanted[text[position] as number] as number) - 1;
      positions[count] = position;
      terms[count++] = term;
      if (lastDocument[term] !== document) (documentCounts[term] as number)++;
      lastDocument[term] = document;
    }
    starts[document + 1] = count;
  }
  return { starts, positions, terms, documentCounts };
}

function nextHit(text: Int32Array, from: number, wanted: Uint8Array): number {
  let position = from;
  while (position < text.length && wanted[text[position] as number] === 0) position++;
  return position;
}
