import { ceilings } from "../../../../../generated/unity-docs/ceilings.js";
import { DocsFailure } from "../../failure.js";
import { type Condition, type Configuration, negate, parseCondition } from "./conditions.js";

const DIRECTIVE = /^\s*#\s*(if|elif|else|endif)\b(.*)/;

/** Follows `#if`, `#elif`, `#else` and `#endif` under one configuration. */
export class Preprocessor {
  /** All that must hold for the present line to be compiled, outermost first. */
  conditions: Condition[] = [];
  active = true;
  readonly #configuration: Configuration;
  /** For each open `#if`, how many conditions lie outside it. */
  readonly #open: number[] = [];

  constructor(configuration: Configuration) {
    this.#configuration = configuration;
  }

  /** Other directives, such as `#region`, change nothing. */
  read(line: string): void {
    const [, keyword, rest = ""] = DIRECTIVE.exec(line) ?? [];
    if (!keyword) return;
    const conditions = [...this.conditions];
    if (keyword === "if") this.#open.push(conditions.length);
    else if (keyword === "endif") conditions.length = this.#open.pop() ?? 0;
    else conditions.push(...conditions.splice(-1).map(negate));

    const expression = rest.replace(/\/\/.*/, "").trim();
    if (conditions.length > ceilings.csharpNesting || expression.length > ceilings.condition) {
      const limits = `${ceilings.csharpNesting} branches deep or ${ceilings.condition} characters long`;
      throw new DocsFailure("source_too_large", `It has an #if over ${limits}.`);
    }
    if (keyword === "if" || keyword === "elif") conditions.push(parseCondition(expression));
    this.conditions = conditions;
    this.active = conditions.every(({ holds }) => holds(this.#configuration));
  }
}
