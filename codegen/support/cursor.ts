/** What a cursor must know of a list. Neighbours with one key are a group; a list without keys is a single group. */
export interface Listing {
  length: number;
  keyAt?(index: number): unknown;
  /** What the items from `start` up to `end` hold, as a value for JSON. */
  contents(start: number, end: number): unknown;
}

/** The first item that no page has given in full, and how many units of its text were given. */
export interface Position {
  index: number;
  units: number;
  /** The place in a group was lost, so this is the group's start, which an earlier page may have given. */
  isRewound?: boolean;
}

/** A cursor that cannot be followed. The message names the cause and the remedy. */
export class CursorError extends Error {
  override name = "CursorError";
}

/** The most UTF-16 units of a cursor. */
export const CURSOR_UNITS = 64;

/** A position, told by its group, so that it can be found again after other groups have changed. */
interface Cursor {
  groupStart: number;
  /** How many of the group's items lie before the position, and how many from it on. */
  given: number;
  left: number;
  units: number;
  givenHash: string;
  leftHash: string;
  keyHash: string;
  nextKeyHash: string;
}

const DIGITS = { signature: 4, contents: 5, key: 6 };
const NO_KEY = "0".repeat(DIGITS.key);
const FORM = /^(\w{4})((\w{5})(\w{5})(?:(\w{6})(\w{6}))?-(\w{1,7})-(\w{1,7})(?:-(\w{1,7}))?(?:-(\w{1,7}))?)$/;

/** The cursor of `position`. `request` stands for the arguments that it may be used with. */
export function cursorAt(listing: Listing, { index, units }: Position, request: string): string {
  const [start, end] = groupAround(listing, index);
  const hashes = [
    contentsHash(listing, start, index + Math.min(1, units)),
    contentsHash(listing, index, end),
    ...(listing.keyAt ? [keyHash(listing, index), keyHash(listing, end)] : []),
  ];
  const counts = [index - start, end - index, start, units].map((count) => count.toString(36));
  const body = [hashes.join(""), ...counts].join("-").replace(/(-0){1,2}$/, "");
  return hash(request + body, DIGITS.signature) + body;
}

/** Throws a `CursorError` unless `text` is a cursor that was made for `request`. */
export function parseCursor(text: string, request: string): Cursor {
  const [, signature, body = "", givenHash = "", leftHash = "", keyHash = "", nextKeyHash = "", ...counts] =
    FORM.exec(text) ?? [];
  if (signature !== hash(request + body, DIGITS.signature)) {
    throw new CursorError(
      "The cursor was made for other arguments, or was not copied exactly. Repeat the arguments of the call that gave it, or leave it out to start again.",
    );
  }
  const [given = 0, left = 0, groupStart = 0, units = 0] = counts.map((count = "0") => Number.parseInt(count, 36));
  return { groupStart, given, left, units, givenHash, leftHash, keyHash, nextKeyHash };
}

/** Where to go on, so that no unchanged item is skipped. Throws a `CursorError` if the list has changed too much. */
export function resume(listing: Listing, cursor: Cursor): Position {
  const position = listing.keyAt ? resumeByKey(listing, cursor) : resumeInGroup(listing, cursor, [0, listing.length]);
  if (position) return position;
  throw new CursorError(
    "The data has changed since that cursor was made, so going on could skip some of it. Leave the cursor out to start again.",
  );
}

function resumeByKey(listing: Listing, cursor: Cursor): Position | undefined {
  const isInPlace = cursor.groupStart < listing.length && keyHash(listing, cursor.groupStart) === cursor.keyHash;
  const member = isInPlace ? cursor.groupStart : findKey(listing, cursor.keyHash);
  if (member !== undefined) {
    const group = groupAround(listing, member);
    // A group that changed on both sides of the position is given again whole.
    return resumeInGroup(listing, cursor, group) ?? { index: group[0], units: 0, isRewound: true };
  }
  const index = cursor.nextKeyHash === NO_KEY ? listing.length : findKey(listing, cursor.nextKeyHash);
  return index === undefined ? undefined : { index, units: 0 };
}

/** The position is certain if either what lay before it or what lay after it is as it was. */
function resumeInGroup(listing: Listing, cursor: Cursor, [start, end]: [number, number]): Position | undefined {
  const { given, left, units } = cursor;
  const givenEnd = start + given + Math.min(1, units);
  if (givenEnd <= end && contentsHash(listing, start, givenEnd) === cursor.givenHash) {
    return { index: start + given, units };
  }
  const isRestIntact = end - left >= start && contentsHash(listing, end - left, end) === cursor.leftHash;
  return isRestIntact ? { index: end - left, units } : undefined;
}

function groupAround({ length, keyAt }: Listing, index: number): [start: number, end: number] {
  if (!keyAt) return [0, length];
  const key = keyAt(index);
  let [start, end] = [index, index + 1];
  while (start > 0 && keyAt(start - 1) === key) start--;
  while (end < length && keyAt(end) === key) end++;
  return [start, end];
}

function findKey(listing: Listing, wanted: string): number | undefined {
  for (let index = 0; index < listing.length; index = groupAround(listing, index)[1]) {
    if (keyHash(listing, index) === wanted) return index;
  }
  return undefined;
}

function keyHash({ length, keyAt }: Listing, index: number): string {
  return index < length ? hash(String(keyAt?.(index)), DIGITS.key) : NO_KEY;
}

function contentsHash(listing: Listing, start: number, end: number): string {
  return hash(JSON.stringify(listing.contents(start, end)), DIGITS.contents);
}

/** A multiplicative hash in base 36. It tells accidents apart; a cursor grants nothing, so it need not resist forgery. */
function hash(text: string, digits: number): string {
  let state = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    state = Math.imul(state ^ text.charCodeAt(index), 0x9e3779b1);
    state ^= state >>> 15;
  }
  return ((state >>> 0) % 36 ** digits).toString(36).padStart(digits, "0");
}
