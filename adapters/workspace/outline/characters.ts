export const TAB = 0x09;
export const LINE_FEED = 0x0a;
export const SPACE = 0x20;
export const QUOTE = 0x22;
export const OPEN_PARENTHESIS = 0x28;
export const COMMA = 0x2c;
export const SEMICOLON = 0x3b;
export const LESS = 0x3c;
export const GREATER = 0x3e;
export const UNDERSCORE = 0x5f;
export const OPEN_BRACE = 0x7b;
export const CLOSE_BRACE = 0x7d;

export const OTHER = 0;
export const WORD = 1;
export const BLANK = 2;
export const OPENER = 3;
export const CLOSER = 4;

const PATTERNS = [/[^]/, /[\w$]/, /\s/, /[([{]/, /[)\]}]/];

/** The class of each ASCII character: one of the five above. */
export const CLASSES = Uint8Array.from({ length: 128 }, (_, code) =>
  PATTERNS.findLastIndex((pattern) => pattern.test(String.fromCharCode(code))),
);

/** In ASCII, `)` follows `(`, and each other closing bracket is two after its opening one. */
export const closerOf = (opener: number): number => opener + (opener === OPEN_PARENTHESIS ? 1 : 2);
