import { ceilings } from "../../../../generated/discovery/ceilings.js";
import type { LineKind } from "../../../../generated/discovery/types.js";
import { isWordUnit } from "../../../../runtime/text/words.js";
import type { MatchedLine } from "../../../ripgrep/stream.js";
import { isValue, type LineRole } from "../../../workspace/line-kind.js";
import type { Definition } from "../../../workspace/outline/definition.js";
import { mayDefine } from "../../../workspace/outline/may-define.js";
import type { Role } from "../../../workspace/role.js";
import type { FileKind, Origin } from "./file-kind.js";

export interface MatchFacts {
  wholeWord: boolean;
  /** The match has the letter case that was typed. */
  exactCase: boolean;
  /** Where it starts in its line. */
  start: number;
  /** Its language has no outlines, but the line has the look of a definition. */
  looksDefined: boolean;
}

/** A line's rank is the sum of what applies to it, and lower is better. */
const DEFINITION = { value: 1, declaration: 2, otherCase: 3, outsideSource: 6 };
const DEFINED_IN: Record<Origin, number> = { own: 0, perhapsBuilt: 2, typeStub: 3, example: 4, copy: 5 };
const LOOKS_DEFINED = 19;
const USE_IN: Record<Role, number> = { implementation: 20, configuration: 22, test: 23, documentation: 24, other: 25 };
const USE_NO_BETTER_THAN: Partial<Record<Origin, number>> = { example: USE_IN.test, copy: USE_IN.other };
const MENTION: Partial<Record<LineKind, number>> = { import: 26, comment: 27 };
const IN_STRING = 1;
const PART_OF_WORD = 50;
export const WORST_RANK = 99;

/** The definition, then uses in source, tests and docs, then imports and comments. A whole word before part of one. */
export function rankOf(match: MatchFacts, file: FileKind, { kind, definition }: LineRole): number {
  const defines = definition && (kind === "definition" || kind === "declaration");
  // A test's own variables are seldom what a search is after.
  if (defines && (file.role === "implementation" || !isValue(definition))) {
    return definitionRank(match, file) + penaltyOf(definition);
  }
  const inString = kind === "string" && file.role === "implementation" ? IN_STRING : 0;
  return wordRank(match) + (MENTION[kind] ?? useRank(match, file) + inString);
}

/** The best that `rankOf` could give, judged without the file's outline. */
export function bestPossibleRank(match: MatchFacts, file: FileKind, mayBeDefined: boolean): number {
  return mayBeDefined ? definitionRank(match, file) : wordRank(match) + useRank(match, file);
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

/** Without an outline, only a name that follows a keyword or a type is taken for a definition. */
export function looksLikeDefinition(line: MatchedLine): boolean {
  return /[\w>?\]]\s$/.test(line.text.slice(Math.max(0, line.start - 2), line.start)) && mayBeDefinition(line);
}

function useRank({ looksDefined }: MatchFacts, { role, origin }: FileKind): number {
  return Math.max(looksDefined ? LOOKS_DEFINED : USE_IN[role], USE_NO_BETTER_THAN[origin] ?? 0);
}

function wordRank({ wholeWord }: MatchFacts): number {
  return wholeWord ? 0 : PART_OF_WORD;
}

function definitionRank(match: MatchFacts, { role, origin }: FileKind): number {
  const isMinified = match.start > ceilings.definitionLine;
  return (
    wordRank(match) +
    (match.exactCase ? 0 : DEFINITION.otherCase) +
    (role === "implementation" ? 0 : DEFINITION.outsideSource) +
    DEFINED_IN[isMinified ? "copy" : origin]
  );
}

/** A constructor has the name of its class, which comes first. */
function penaltyOf(definition: Definition): number {
  if (definition.declaration || definition.name === definition.owner) return DEFINITION.declaration;
  return isValue(definition) || definition.local ? DEFINITION.value : 0;
}
