const WORD_CHARACTER = /[\p{L}\p{N}\p{M}_]/u;
const OUTSIDE = 0;
const INSIDE = 1;
const UNKNOWN = 2;
const classes = new Uint8Array(0x10000).fill(UNKNOWN).fill(INSIDE, 0xd800, 0xe000);

function classOf(unit: number): number {
  const known = classes[unit] as number;
  return known === UNKNOWN ? classify(unit) : known;
}

function classify(unit: number): number {
  return (classes[unit] = WORD_CHARACTER.test(String.fromCharCode(unit)) ? INSIDE : OUTSIDE);
}

/** Whether a UTF-16 unit belongs to a word: a run of letters, digits and underscores. */
export function isWordUnit(unit: number): boolean {
  return classOf(unit) === INSIDE;
}

/** Writes the start and the end of each word in the first `length` units to `edges`. Returns the number of words. */
export function findWordEdges(units: Uint16Array, length: number, edges: Int32Array): number {
  let count = 0;
  // Arithmetic in place of a branch, which the processor would mispredict twice for each word.
  for (let index = 0, previous = OUTSIDE; index < length; index++) {
    const current = classOf(units[index] as number);
    edges[count] = index;
    count += previous ^ current;
    previous = current;
  }
  edges[count] = length;
  return (count + 1) >> 1;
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
