import { ceilings } from "../../../../generated/discovery/ceilings.js";
import type { LineKind } from "../../../../generated/discovery/types.js";
import { isWordUnit } from "../../../../runtime/text/words.js";
import type { MatchedLine } from "../../../ripgrep/stream.js";
import { isValue, type LineRole } from "../../../workspace/line-kind.js";
import type { Definition } from "../../../workspace/outline/definition.js";
import { mayDefine } from "../../../workspace/outline/may-define.js";
import { canOutline } from "../../../workspace/outline/outline.js";
import { type Role, roleOf } from "../../../workspace/role.js";

export interface FileKind {
  role: Role;
  canOutline: boolean;
}

export interface MatchFacts {
  wholeWord: boolean;
  /** The match has the letter case that was typed. */
  exactCase: boolean;
}

/** A line's rank is the sum of what applies to it, and lower is better. */
const DEFINITION = { value: 1, declaration: 2, otherCase: 3, outsideSource: 6 };
const USE_IN: Record<Role, number> = { implementation: 20, configuration: 22, test: 23, documentation: 24, other: 25 };
const MENTION: Partial<Record<LineKind, number>> = { import: 26, comment: 27 };
const IN_STRING = 1;
const PART_OF_WORD = 50;
export const WORST_RANK = 99;

export function fileKindOf(path: string): FileKind {
  const role = roleOf(path);
  return { role, canOutline: role !== "documentation" && canOutline(path) };
}

/** The definition, then uses in source, tests and docs, then imports and comments. A whole word before part of one. */
export function rankOf(match: MatchFacts, file: FileKind, { kind, definition }: LineRole): number {
  const defines = definition && (kind === "definition" || kind === "declaration");
  // A test's own variables are seldom what a search is after.
  if (defines && (file.role === "implementation" || !isValue(definition))) {
    return definitionRank(match, file) + penaltyOf(definition);
  }
  const inString = kind === "string" && file.role === "implementation" ? IN_STRING : 0;
  return wordRank(match) + (MENTION[kind] ?? USE_IN[file.role] + inString);
}

/** The best that `rankOf` could give, judged without the file's outline. */
export function bestPossibleRank(match: MatchFacts, file: FileKind, mayBeDefined: boolean): number {
  return mayBeDefined ? definitionRank(match, file) : wordRank(match) + USE_IN[file.role];
}

/** Whether the line, seen alone, could define a word that the match touches. */
export function mayBeDefinition({ text, start, end }: MatchedLine): boolean {
  if (text.length > ceilings.definitionLine) return false;
  let from = start;
  while (from > 0 && isWordUnit(text.charCodeAt(from - 1)) && isWordUnit(text.charCodeAt(from))) from--;
  while (from < end) {
    let to = from;
    while (to < text.length && isWordUnit(text.charCodeAt(to))) to++;
    if (mayDefine(text, text.slice(from, to))) return true;
    from = to + 1;
  }
  return false;
}

function wordRank({ wholeWord }: MatchFacts): number {
  return wholeWord ? 0 : PART_OF_WORD;
}

function definitionRank(match: MatchFacts, { role }: FileKind): number {
  return (
    wordRank(match) +
    (match.exactCase ? 0 : DEFINITION.otherCase) +
    (role === "implementation" ? 0 : DEFINITION.outsideSource)
  );
}

/** A constructor has the name of its class, which comes first. */
function penaltyOf(definition: Definition): number {
  if (definition.declaration || definition.name === definition.owner) return DEFINITION.declaration;
  return isValue(definition) || definition.local ? DEFINITION.value : 0;
}
