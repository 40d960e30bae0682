import { ceilings } from "../../../generated/outline/ceilings.js";
import { SEMICOLON } from "./characters.js";
import { type Definition, PastCeiling } from "./definition.js";
import { DefinitionList, type Region, type RuleMatch } from "./definition-list.js";
import { type Grammar, matchEnd, type Rule } from "./grammar.js";
import { indentedBlockEnd } from "./indentation.js";
import type { Scope } from "./language.js";
import { countUpTo } from "./lines.js";
import type { Masked } from "./mask.js";
import { offsetOf, readStatement, skipBlanks } from "./statement.js";

/** Finds the definitions and imports of a masked text by matching its statements against a language's forms. */
export class Parser {
  readonly #definitions: DefinitionList;
  /** Ascending offsets, where each import starts and ends in turn. */
  readonly #imports: number[] = [];
  readonly #text: string;
  readonly #lineStarts: Int32Array;
  readonly #source: Masked;
  readonly #grammar: Grammar;
  #depth = 0;
  /** The next line that may hold a local definition. The search only moves forward, so it reads the text once. */
  #nextLocal = -1;

  constructor(text: string, lineStarts: Int32Array, source: Masked, grammar: Grammar) {
    this.#definitions = new DefinitionList(text, lineStarts);
    this.#text = text;
    this.#lineStarts = lineStarts;
    this.#source = source;
    this.#grammar = grammar;
  }

  parse(): { definitions: Definition[]; imports: number[] } {
    this.#readRegion({ from: 0, to: this.#text.length, scope: "top" }, undefined);
    const { directives } = this.#source;
    for (let index = 0; index < directives.length; index += 2) {
      this.#readDirective(directives[index] as number, directives[index + 1] as number);
    }
    const definitions = this.#definitions.items;
    if (directives.length > 0) {
      definitions.sort((one, other) => one.start - other.start);
      this.#imports.sort((one, other) => one - other);
    }
    return { definitions, imports: this.#imports };
  }

  #readRegion({ from, to, scope }: Region, parent: Definition | undefined): void {
    if (scope === "opaque") return;
    if (++this.#depth > ceilings.nesting) throw new PastCeiling();
    const { bytes, code } = this.#source;
    for (let at = this.#nextStart(from, to, scope); at < to; at = this.#nextStart(at, to, scope)) {
      const labelEnd = matchEnd(this.#grammar.label, code, at);
      at = labelEnd >= 0 ? labelEnd : this.#readStatement(at, to, scope, parent);
      if (scope === "variants" && bytes[at - 1] === SEMICOLON) scope = "members";
    }
    this.#depth--;
  }

  #nextStart(from: number, to: number, scope: Scope): number {
    if (scope !== "local") return skipBlanks(this.#source.bytes, from, to);
    if (this.#nextLocal <= from) {
      const found = matchEnd(this.#grammar.localStart, this.#source.code, from);
      this.#nextLocal = found < 0 ? this.#text.length : found;
    }
    return this.#nextLocal;
  }

  /** Returns the offset from which to look for the next statement. */
  #readStatement(start: number, limit: number, scope: Scope, parent: Definition | undefined): number {
    const grammar = this.#grammar;
    let at = start;
    let statement = readStatement(this.#source, grammar, scope, at, limit);
    let prefixEnd = Math.max(0, matchEnd(grammar.prefix, statement.summary, 0));
    // Decorators on lines of their own belong to the statement after them.
    while (prefixEnd > 0 && prefixEnd === statement.summary.length) {
      at = skipBlanks(this.#source.bytes, statement.next, limit);
      statement = readStatement(this.#source, grammar, scope, at, limit);
      prefixEnd = Math.max(0, matchEnd(grammar.prefix, statement.summary, 0));
    }
    const { summary, next } = statement;
    const match = this.#match(scope, summary, prefixEnd);
    if (!match) {
      if (scope === "local") return summary.length < ceilings.statement ? at : next;
      this.#readRegion({ from: at, to: next, scope: "local" }, parent);
      return next;
    }

    const [rule, groups] = match;
    if (rule.kind === "import") {
      this.#imports.push(start, statement.end);
      return next;
    }
    const nameEnd = groups.index + groups[0].length;
    const regions = regionsOf(rule, summary, nameEnd, statement.end);
    let { end } = statement;
    if (grammar.indented?.after.test(summary)) {
      const header = this.#lineStarts[countUpTo(this.#lineStarts, at) - 1] as number;
      end = indentedBlockEnd(this.#source, grammar, header, end, limit);
      regions.push({ from: statement.end, to: end, scope: rule.body ?? "local" });
    }
    const defined =
      rule.kind && this.#definitions.addStatement(match, rule.kind, { from: start, to: end, scope }, parent);
    for (const region of regions) this.#readRegion(region, defined ?? parent);
    return Math.max(end, next);
  }

  #match(scope: Scope, summary: string, at: number): RuleMatch | undefined {
    for (const rule of this.#grammar.rules[scope] ?? []) {
      rule.pattern.lastIndex = at;
      const groups = rule.pattern.exec(summary);
      if (groups) return [rule, groups];
    }
    return undefined;
  }

  #readDirective(start: number, end: number): void {
    const [rule, groups] = this.#match("directive", this.#text.slice(start, end), 0) ?? [];
    if (rule?.kind === "import") this.#imports.push(start, end);
    else if (rule?.kind && groups) {
      const nameEnd = start + groups[0].length;
      const nameStart = nameEnd - (groups[1] as string).length;
      this.#definitions.add(nameStart, nameEnd, rule.kind, { from: start, to: end, scope: "directive" });
    }
  }
}

/** The parts of a statement in which further definitions may lie, in order. */
function regionsOf(rule: Rule, summary: string, nameEnd: number, end: number): Region[] {
  const regions: Region[] = [];
  const addBrackets = (index: number, scope: Scope): void => {
    if (index >= 0) regions.push({ from: offsetOf(index) + 1, to: offsetOf(index + 1), scope });
  };
  if (rule.parameters) addBrackets(summary.indexOf("()", nameEnd), rule.parameters);
  if (rule.body) addBrackets(summary.indexOf("{}"), rule.body);
  else if (rule.kind === "function" && summary.endsWith("{}")) addBrackets(summary.length - 2, "local");
  else if (!rule.parameters) {
    // What stands before the value is a signature or a type, whose parameters would look like definitions.
    const value = rule.kind === "function" ? summary.lastIndexOf("=") : summary.search(/[={]/);
    if (value >= 0) regions.push({ from: offsetOf(Math.max(value, nameEnd - 1)), to: end, scope: "local" });
  }
  return regions.sort((one, other) => one.from - other.from);
}
