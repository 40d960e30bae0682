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

export interface Postings {
  pages: Uint32Array;
  strengths: Uint8Array;
}

/** Throws on bytes that `encodePostings` could not have made for `pageCount` pages. */
export function decodePostings(bytes: Uint8Array, pageCount: number): Postings {
  const pages = new Uint32Array(bytes.length >> 1);
  const strengths = new Uint8Array(pages.length);
  let count = 0;
  for (let at = 0, page = 0; at < bytes.length; count++) {
    const previous = page;
    let scale = 1;
    for (; (bytes[at] as number) >= MORE; scale *= MORE) page += ((bytes[at++] as number) - MORE) * scale;
    page += (bytes[at++] as number) * scale;
    if (!(page < pageCount) || at >= bytes.length || (count > 0 && page === previous)) {
      throw new RangeError("a term's list of pages is malformed");
    }
    pages[count] = page;
    strengths[count] = bytes[at++] as number;
  }
  return { pages: pages.subarray(0, count), strengths: strengths.subarray(0, count) };
}
