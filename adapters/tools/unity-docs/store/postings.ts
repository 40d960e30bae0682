import { withRoom } from "../../../../runtime/text/typed-arrays.js";

/**
 * The pages that hold one term, in ascending order. Each is the gap from the page before it as a varint, then a byte:
 * how strongly the page is about the term.
 */
export const MAX_STRENGTH = 255;

const MORE = 0x80;
const LONGEST_POSTING = 6;

export function encodePostings(pages: Uint32Array, strengths: Uint8Array): Uint8Array {
  const bytes = Buffer.allocUnsafe(pages.length * LONGEST_POSTING);
  let length = 0;
  for (let index = 0, previous = 0; index < pages.length; index++) {
    const page = pages[index] as number;
    let gap = page - previous;
    for (; gap >= MORE; gap >>>= 7) bytes[length++] = gap | MORE;
    bytes[length++] = gap;
    bytes[length++] = strengths[index] as number;
    previous = page;
  }
  return bytes.subarray(0, length);
}

/** One term's pages in all the docsets of a search. It is filled anew for each term, so that none makes garbage. */
export class Postings {
  pages = new Int32Array(0);
  strengths = new Uint8Array(0);
  count = 0;

  /**
   * Adds the postings of a docset whose pages are numbered from `firstPage`.
   * Throws on bytes that `encodePostings` could not have made for `pageCount` pages.
   */
  append(bytes: Uint8Array, firstPage: number, pageCount: number): void {
    const pages = (this.pages = withRoom(this.pages, this.count + (bytes.length >> 1)));
    const strengths = (this.strengths = withRoom(this.strengths, pages.length));
    let { count } = this;
    for (let at = 0, page = 0, previous = -1; at < bytes.length; previous = page) {
      let byte = bytes[at++] as number;
      page += byte & ~MORE;
      for (let scale = MORE; byte >= MORE; scale *= MORE) page += ((byte = bytes[at++] as number) & ~MORE) * scale;
      if (!(page < pageCount) || at >= bytes.length || page === previous) {
        throw new RangeError("a term's list of pages is malformed");
      }
      pages[count] = firstPage + page;
      strengths[count++] = bytes[at++] as number;
    }
    this.count = count;
  }
}
