/** Joins patterns into one that matches any of them. */
export const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join("|"));

/** A template tag that builds a pattern from raw text and other patterns. */
export const pattern = (text: TemplateStringsArray, ...parts: RegExp[]): RegExp =>
  new RegExp(String.raw(text, ...parts.map(({ source }) => `(?:${source})`)));
