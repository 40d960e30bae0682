const WORD_CHARACTER = /[\p{L}\p{N}\p{M}_]/u;
const UNKNOWN = 0;
const INSIDE = 1;
const OUTSIDE = 2;
const classes = new Uint8Array(0x10000).fill(INSIDE, 0xd800, 0xe000);

function classify(unit: number): number {
  return (classes[unit] = WORD_CHARACTER.test(String.fromCharCode(unit)) ? INSIDE : OUTSIDE);
}

/** Whether a UTF-16 unit belongs to a word: a run of letters, digits and underscores. */
export function isWordUnit(unit: number): boolean {
  const known = classes[unit];
  return known === INSIDE || (known === UNKNOWN && classify(unit) === INSIDE);
}

/** The words of a short text, such as a query. A `WordTable` reads long ones. */
export function scanWords(text: string, visit: (start: number, end: number) => void): void {
  for (let end = 0; end < text.length; end++) {
    const start = end;
    while (end < text.length && isWordUnit(text.charCodeAt(end))) end++;
    if (end > start) visit(start, end);
  }
}

/** Whether the text from `start` to `end` cuts through no word at either end. */
export function isWholeWord(text: string, start: number, end: number): boolean {
  return !isInsideWord(text, start) && !isInsideWord(text, end);
}

function isInsideWord(text: string, at: number): boolean {
  return at > 0 && at < text.length && isWordUnit(text.charCodeAt(at - 1)) && isWordUnit(text.charCodeAt(at));
}
