const WORD_CHARACTER = /[\p{L}\p{N}\p{M}_]/u;
const UNKNOWN = 0;
const INSIDE = 1;
const OUTSIDE = 2;
const classes = new Uint8Array(0x10000).fill(INSIDE, 0xd800, 0xe000);
const FNV_BASIS = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;

function classify(unit: number): number {
  return (classes[unit] = WORD_CHARACTER.test(String.fromCharCode(unit)) ? INSIDE : OUTSIDE);
}

/** Visits each run of letters, digits and underscores, with a hash of it, and allocates nothing. */
export function scanWords(text: string, visit: (start: number, end: number, hash: number) => void): void {
  let start = 0;
  let hash = FNV_BASIS;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    const known = classes[unit];
    if ((known === UNKNOWN ? classify(unit) : known) === INSIDE) {
      hash = Math.imul(hash ^ unit, FNV_PRIME);
      continue;
    }
    if (index > start) visit(start, index, hash);
    start = index + 1;
    hash = FNV_BASIS;
  }
  if (text.length > start) visit(start, text.length, hash);
}
