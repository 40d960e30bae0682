import { ceilings } from "../../../generated/outline/ceilings.js";
import { SEMICOLON } from "./characters.js";
import { type Definition, type DefinitionKind, isCallable, TooDeep } from "./definition.js";
import { type Grammar, matchEnd, type Rule } from "./grammar.js";
import { indentedBlockEnd } from "./indentation.js";
import type { Scope } from "./language.js";
import { countUpTo } from "./lines.js";
import type { Masked } from "./mask.js";
import { offsetOf, readStatement, skipBlanks } from "./statement.js";

/** A stretch of the text, and what its statements may define. */
interface Region {
  from: number;
  to: number;
  scope: Scope;
}

const AS_MEMBER: Partial<Record<DefinitionKind, DefinitionKind>> = { function: "method", variable: "field" };

/** Finds the definitions and imports of a masked text by matching its statements against a language's forms. */
export class Parser {
  readonly definitions: Definition[] = [];
  /** Ascending offsets, where each import starts and ends in turn. */
  readonly imports: number[] = [];
  readonly #text: string;
  readonly #lineStarts: Int32Array;
  readonly #source: Masked;
  readonly #grammar: Grammar;
  #depth = 0;
  /** The next line that may hold a local definition. The search only moves forward, so it reads the text once. */
  #nextLocal = -1;

  constructor(text: string, lineStarts: Int32Array, source: Masked, grammar: Grammar) {
    this.#text = text;
    this.#lineStarts = lineStarts;
    this.#source = source;
    this.#grammar = grammar;
  }

  parse(): this {
    this.#readRegion({ from: 0, to: this.#text.length, scope: "top" }, undefined);
    const { directives } = this.#source;
    for (let index = 0; index < directives.length; index += 2) {
      this.#readDirective(directives[index] as number, directives[index + 1] as number);
    }
    if (directives.length > 0) {
      this.definitions.sort((one, other) => one.start - other.start);
      this.imports.sort((one, other) => one - other);
    }
    return this;
  }

  #readRegion({ from, to, scope }: Region, parent: Definition | undefined): void {
    if (scope === "opaque") return;
    if (++this.#depth > ceilings.nesting) throw new TooDeep();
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
      this.imports.push(start, statement.end);
      return next;
    }
    const nameEnd = groups.index + groups[0].length;
    const regions = regionsOf(rule, summary, nameEnd, statement.end);
    let { end } = statement;
    if (grammar.indented?.after.test(summary)) {
      const header = this.#lineStarts[this.#lineOf(at) - 1] as number;
      end = indentedBlockEnd(this.#source, grammar, header, end, limit);
      regions.push({ from: statement.end, to: end, scope: rule.body ?? "local" });
    }
    const defined = rule.kind && this.#define(rule, rule.kind, groups, { from: start, to: end, scope }, parent);
    for (const region of regions) this.#readRegion(region, defined ?? parent);
    return Math.max(end, next);
  }

  #match(scope: Scope, summary: string, at: number): [Rule, RegExpExecArray] | undefined {
    for (const rule of this.#grammar.rules[scope] ?? []) {
      rule.pattern.lastIndex = at;
      const groups = rule.pattern.exec(summary);
      if (groups) return [rule, groups];
    }
    return undefined;
  }

  #define(
    rule: Rule,
    kind: DefinitionKind,
    groups: RegExpExecArray,
    { from: start, to: end, scope }: Region,
    parent: Definition | undefined,
  ): Definition {
    const summary = groups.input;
    const owner = groups.length > 2 ? this.#ownerIn(groups) : undefined;
    const isMember = owner !== undefined || scope === "members" || scope === "fields";
    const first = this.#add(...nameIn(groups), (isMember && AS_MEMBER[kind]) || kind, start, end);
    const isOfClass = scope === "initializer" && kind === "field";
    first.owner = isOfClass ? parent?.owner : (owner ?? parent?.name);
    first.declaration = rule.declaration?.test(summary) ?? false;
    first.local = parent !== undefined && (parent.local || (isCallable(parent.kind) && !isOfClass));

    const { others } = rule;
    if (others) others.lastIndex = groups.index + groups[0].length;
    for (let other = others?.exec(summary); other; other = others?.exec(summary)) {
      const added = this.#add(...nameIn(other), first.kind, start, end);
      Object.assign(added, { owner: first.owner, declaration: first.declaration, local: first.local });
    }
    return first;
  }

  /** The summary spells other scripts with a placeholder, so the owner's name is taken from the text. */
  #ownerIn(groups: RegExpExecArray): string | undefined {
    const owner = groups[1];
    if (owner === undefined) return undefined;
    const beforeName = groups[0].slice(0, -(groups.at(-1) as string).length);
    const from = offsetOf(groups.index + beforeName.lastIndexOf(owner));
    return this.#text.slice(from, from + owner.length);
  }

  #readDirective(start: number, end: number): void {
    const [rule, groups] = this.#match("directive", this.#text, start) ?? [];
    if (rule?.kind === "import") this.imports.push(start, end);
    else if (rule?.kind && groups) {
      const nameEnd = start + groups[0].length;
      this.#add(nameEnd - (groups[1] as string).length, nameEnd, rule.kind, start, end);
    }
  }

  #add(nameStart: number, nameEnd: number, kind: DefinitionKind, start: number, end: number): Definition {
    const quotes = this.#text[nameStart] === "`" ? 1 : 0;
    const line = this.#lineOf(nameStart);
    const definition: Definition = {
      name: this.#text.slice(nameStart + quotes, nameEnd - quotes),
      owner: undefined,
      kind,
      line,
      column: nameStart + quotes - (this.#lineStarts[line - 1] as number),
      start: this.#lineOf(start),
      end: this.#lineOf(end - 1),
      declaration: false,
      local: false,
    };
    this.definitions.push(definition);
    return definition;
  }

  #lineOf(offset: number): number {
    return countUpTo(this.#lineStarts, offset);
  }
}

/** The offsets in the text at which a match's name starts and ends. */
function nameIn(groups: RegExpExecArray): [number, number] {
  const end = groups.index + groups[0].length;
  return [offsetOf(end - (groups.at(-1) as string).length), offsetOf(end - 1) + 1];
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
  return regions;
}
