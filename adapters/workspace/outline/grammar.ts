import { CLASSES, CLOSER, OPENER } from "./characters.js";
import { type Form, type Language, MEMBERS, type Scope, TOP } from "./language.js";
import type { Literal } from "./literals.js";

/** A form whose patterns end where the name does. Their last group is the name, and one before it is the owner. */
export type Rule = Required<Pick<Form, "pattern">> & Omit<Form, "in">;

/** A language, arranged for speed. Its patterns are sticky, except `localStart` and a rule's `others`. */
export interface Grammar extends Omit<Language, "literals" | "forms" | "name"> {
  /** By the code of their first character. */
  literals: (Literal[] | undefined)[];
  /** Is 1 for each character that is a bracket or may start a literal. */
  stops: Uint8Array;
  rules: Partial<Record<Scope, Rule[]>>;
}

const WORD = /[A-Za-z_]\w*/;
const NOT_IN_A_WORD = /(?!(?<=\w)[\w$])/.source;

const sticky = (pattern: RegExp | undefined): RegExp | undefined => pattern && new RegExp(pattern, "y");

function expand({ source }: RegExp, name: RegExp, flags: string): RegExp {
  const [before = "", after] = source.replace("OWNER", () => `(${WORD.source})`).split("NAME");
  if (after === undefined) return new RegExp(before, flags);
  return new RegExp(`${before}${NOT_IN_A_WORD}(${name.source})${NOT_IN_A_WORD}(?=${after})`, flags);
}

export function compile(language: Language): Grammar {
  const { name = WORD, prefix, localStart, indented } = language;
  const literals: Grammar["literals"] = Array.from({ length: 128 }, () => undefined);
  for (const literal of language.literals) (literals[literal.first.charCodeAt(0)] ??= []).push(literal);

  const rules: Grammar["rules"] = {};
  for (const form of language.forms) {
    // Every rule and grammar lists all its properties in one order, so that the engine sees a single shape.
    const rule: Rule = {
      kind: form.kind,
      pattern: expand(form.pattern, name, "y"),
      body: form.body,
      parameters: form.parameters,
      others: form.others && expand(form.others, name, "g"),
      declaration: form.declaration,
    };
    for (const scope of form.in ?? [...TOP, ...MEMBERS]) (rules[scope] ??= []).push(rule);
  }
  return {
    literals,
    stops: CLASSES.map((type, unit) => Number(type === OPENER || type === CLOSER || literals[unit] !== undefined)),
    rules,
    prefix: prefix && new RegExp(`(?:${prefix.source})*`, "y"),
    localStart: localStart && new RegExp(`\\n[ \\t]*(?![ \\t])(?=${localStart.source})`, "g"),
    semicolons: language.semicolons === true,
    continues: sticky(language.continues),
    generics: language.generics === true,
    keptParentheses: sticky(language.keptParentheses),
    label: sticky(language.label),
    indented: indented && { after: indented.after, middle: sticky(indented.middle), end: sticky(indented.end) },
  };
}

/** Where a sticky pattern's match from `at` ends, or -1. */
export function matchEnd(pattern: RegExp | undefined, text: string, at: number): number {
  if (!pattern) return -1;
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : -1;
}
