import type { Ceiling, TextForm } from "../model.js";
import { DATE, DATE_TIME, LINE, TEXT } from "../support/formats.js";

export const FORMATS: Record<"line" | "text", TextForm> = {
  line: {
    name: "line",
    pattern: LINE.source,
    expectation: "one line that is not blank and holds no NUL",
    example: "x",
  },
  text: {
    name: "text",
    pattern: TEXT.source,
    expectation: "text that is not blank and holds no NUL",
    example: "x",
  },
};

const ceilingOf = (name: string, longest: string): Ceiling => ({
  name,
  max: longest.length,
  unit: "utf16",
  classes: ["identity"],
  isBuiltIn: true,
  why: `Set by the generator: the length of ${longest}.`,
});

const LONGEST_TIME = "2030-01-31T09:30:00.123456789+01:00";

/** The built-in types that are strings of RFC 3339. Each example is as long as its ceiling. */
export const DATES = new Map<string, { form: TextForm; ceiling: Ceiling }>([
  [
    "date",
    {
      form: {
        name: "date",
        isDate: true,
        pattern: DATE.source,
        expectation: "a date such as 2030-01-31",
        example: "2030-01-31",
      },
      ceiling: ceilingOf("isoDate", "2030-01-31"),
    },
  ],
  [
    "dateTime",
    {
      form: {
        name: "dateTime",
        isDate: true,
        pattern: DATE_TIME.source,
        expectation: "a time such as 2030-01-31T09:30:00Z",
        example: LONGEST_TIME,
      },
      ceiling: ceilingOf("isoDateTime", LONGEST_TIME),
    },
  ],
]);
