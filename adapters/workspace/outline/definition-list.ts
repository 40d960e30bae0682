import { ceilings } from "../../../generated/outline/ceilings.js";
import { type Definition, type DefinitionKind, isCallable, PastCeiling } from "./definition.js";
import type { Rule } from "./grammar.js";
import type { Scope } from "./language.js";
import { countUpTo } from "./lines.js";
import { offsetOf } from "./statement.js";

/** A stretch of the text, and what its statements may define. */
export interface Region {
  from: number;
  to: number;
  scope: Scope;
}

/** A rule, and its pattern's match in the summary of the statement that was read last. */
export type RuleMatch = [Rule, RegExpExecArray];

const AS_MEMBER: Partial<Record<DefinitionKind, DefinitionKind>> = { function: "method", variable: "field" };

/** Turns the matches of rules into definitions, with their names and lines. */
export class DefinitionList {
  readonly items: Definition[] = [];
  readonly #text: string;
  readonly #lineStarts: Int32Array;

  constructor(text: string, lineStarts: Int32Array) {
    this.#text = text;
    this.#lineStarts = lineStarts;
  }

  /** Adds each name that the statement in `region` defines, and returns the first. */
  addStatement([rule, groups]: RuleMatch, kind: DefinitionKind, region: Region, parent?: Definition): Definition {
    const summary = groups.input;
    const owner = groups.length > 2 ? this.#ownerIn(groups) : undefined;
    const isMember = owner !== undefined || region.scope === "members" || region.scope === "fields";
    const isOfClass = region.scope === "initializer" && kind === "field";
    const first = this.add(...nameIn(groups), (isMember && AS_MEMBER[kind]) || kind, region);
    first.owner = isOfClass ? parent?.owner : (owner ?? parent?.name);
    first.declaration = rule.declaration?.test(summary) ?? false;
    first.local = parent !== undefined && (parent.local || (isCallable(parent.kind) && !isOfClass));

    const { others } = rule;
    if (others) others.lastIndex = groups.index + groups[0].length;
    for (let other = others?.exec(summary); other; other = others?.exec(summary)) {
      const added = this.add(...nameIn(other), first.kind, region);
      Object.assign(added, { owner: first.owner, declaration: first.declaration, local: first.local });
    }
    return first;
  }

  add(nameStart: number, nameEnd: number, kind: DefinitionKind, { from, to }: Region): Definition {
    if (this.items.length === ceilings.definitions) throw new PastCeiling();
    const quotes = this.#text[nameStart] === "`" ? 1 : 0;
    const line = countUpTo(this.#lineStarts, nameStart);
    const definition: Definition = {
      name: this.#text.slice(nameStart + quotes, nameEnd - quotes),
      owner: undefined,
      kind,
      line,
      column: nameStart + quotes - (this.#lineStarts[line - 1] as number),
      start: countUpTo(this.#lineStarts, from),
      end: countUpTo(this.#lineStarts, to - 1),
      declaration: false,
      local: false,
    };
    this.items.push(definition);
    return definition;
  }

  /** The summary spells other scripts with a placeholder, so the owner's name is taken from the text. */
  #ownerIn(groups: RegExpExecArray): string | undefined {
    const owner = groups[1];
    if (owner === undefined) return undefined;
    const beforeName = groups[0].slice(0, -(groups.at(-1) as string).length);
    const from = offsetOf(groups.index + beforeName.lastIndexOf(owner));
    return this.#text.slice(from, from + owner.length);
  }
}

/** The offsets in the text at which a match's name starts and ends. */
function nameIn(groups: RegExpExecArray): [number, number] {
  const end = groups.index + groups[0].length;
  return [offsetOf(end - (groups.at(-1) as string).length), offsetOf(end - 1) + 1];
}
