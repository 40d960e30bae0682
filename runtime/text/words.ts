const WORD_CHARACTER = /[\p{L}\p{N}\p{M}_]/u;
const UNKNOWN = 0;
const INSIDE = 1;
const OUTSIDE = 2;
const classes = new Uint8Array(0x10000).fill(INSIDE, 0xd800, 0xe000);

function isWordUnit(unit: number): boolean {
  if (classes[unit] === UNKNOWN) classes[unit] = WORD_CHARACTER.test(String.fromCharCode(unit)) ? INSIDE : OUTSIDE;
  return classes[unit] === INSIDE;
}

/** Visits each run of letters, digits and underscores, with a hash of it, and allocates nothing. */
export function scanWords(text: string, visit: (start: number, end: number, hash: number) => void): void {
  for (let index = 0; index < text.length; index++) {
    const start = index;
    let hash = 0;
    for (let unit = text.charCodeAt(index); index < text.length && isWordUnit(unit); unit = text.charCodeAt(++index)) {
      hash = (Math.imul(hash, 31) + unit) | 0;
    }
    if (index > start) visit(start, index, hash);
  }
}
