/** Neither is blank or holds a NUL, and a line has no CR or LF. */
export const LINE = /^[^\S\r\n]*[^\s\x00][^\x00\r\n]*$/u;
export const TEXT = /^\s*[^\s\x00][^\x00]*$/u;

// The calendar is in the pattern, so that the JSON Schemas refuse the 30th of February too.
const LEAP_YEAR = /\d\d(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00/.source;
const MONTH_AND_DAY = /(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31/
  .source;
const DAY = `(?:\\d{4}-(?:${MONTH_AND_DAY})|(?:${LEAP_YEAR})-02-29)`;
const TIME = /(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d{1,9})?(?:Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)/.source;

export const DATE = new RegExp(`^${DAY}$`, "u");
export const DATE_TIME = new RegExp(`^${DAY}T${TIME}$`, "u");
