import { ceilings } from "../../../generated/outline/ceilings.js";
import { type Definition, PastCeiling } from "./definition.js";
import { compile, type Grammar } from "./grammar.js";
import type { Language } from "./language.js";
import { languageOf } from "./languages/by-path.js";
import { countUpTo, lineStartsOf } from "./lines.js";
import { headingsOf } from "./markdown.js";
import { mask } from "./mask.js";
import { Parser } from "./parser.js";

export type Context = "code" | "comment" | "string" | "import";

/** Each holds ascending offsets, where a stretch starts and ends in turn. */
type Contexts = Record<"comments" | "strings" | "imports", number[]>;

/** The rough size in memory of a definition with its name, and of an outline that has none. */
const DEFINITION_BYTES = 150;
const OUTLINE_BYTES = 1200;

/** What a source file defines, and where its comments, strings and imports are. It holds none of the file's text. */
export class Outline {
  /** In order of `start`. An enclosing definition comes before those inside it. */
  readonly definitions: readonly Definition[];
  /** The file is no code, and its definitions are headings. */
  readonly isProse: boolean;
  /** With these, `enclosing` passes over the definitions that cannot hold a line. */
  readonly #starts: Int32Array;
  readonly #endingLater: Int32Array;
  readonly #lineStarts: Int32Array;
  readonly #comments: Int32Array;
  readonly #strings: Int32Array;
  readonly #imports: Int32Array;

  /** Only code has `contexts`. */
  constructor(definitions: Definition[], lineStarts: Int32Array, contexts?: Contexts) {
    this.isProse = contexts === undefined;
    this.definitions = copyNames(definitions);
    this.#starts = new Int32Array(definitions.map(({ start }) => start));
    this.#endingLater = findEndingLater(definitions);
    this.#lineStarts = lineStarts;
    this.#comments = new Int32Array(contexts?.comments ?? []);
    this.#strings = new Int32Array(contexts?.strings ?? []);
    this.#imports = new Int32Array(contexts?.imports ?? []);
  }

  /** About how much memory the outline takes. */
  get bytes(): number {
    const offsets = this.#lineStarts.length + this.#comments.length + this.#strings.length + this.#imports.length;
    return OUTLINE_BYTES + offsets * Int32Array.BYTES_PER_ELEMENT + this.definitions.length * DEFINITION_BYTES;
  }

  /** What a place is part of. Lines count from 1, and columns count UTF-16 units from 0. */
  contextAt(line: number, column: number): Context {
    const offset = (this.#lineStarts[line - 1] ?? Number.POSITIVE_INFINITY) + column;
    if (countUpTo(this.#comments, offset) % 2 === 1) return "comment";
    if (countUpTo(this.#imports, offset) % 2 === 1) return "import";
    return countUpTo(this.#strings, offset) % 2 === 1 ? "string" : "code";
  }

  /** The innermost definition whose lines include `line`, among those that `accept` allows. */
  enclosing(line: number, accept?: (definition: Definition) => boolean): Definition | undefined {
    let index = countUpTo(this.#starts, line) - 1;
    while (index >= 0) {
      const definition = this.definitions[index] as Definition;
      if (definition.end < line) index = this.#endingLater[index] as number;
      else if (accept?.(definition) ?? true) return definition;
      else index--;
    }
    return undefined;
  }
}

/** For each definition, the index of the nearest earlier one that ends later, or -1. */
function findEndingLater(definitions: Definition[]): Int32Array {
  const indexes = new Int32Array(definitions.length);
  for (const [index, { end }] of definitions.entries()) {
    let earlier = index - 1;
    while (earlier >= 0 && (definitions[earlier] as Definition).end <= end) earlier = indexes[earlier] as number;
    indexes[index] = earlier;
  }
  return indexes;
}

/** A slice of a string keeps the whole string in memory, so the names become slices of a string of their own. */
function copyNames(definitions: Definition[]): Definition[] {
  const names = ` ${definitions.map(({ name }) => name).join("")}`;
  const owners = new Map<string, string>();
  let at = 1;
  for (const definition of definitions) {
    definition.name = names.slice(at, (at += definition.name.length));
    const { owner } = definition;
    if (owner === undefined) continue;
    if (!owners.has(owner)) owners.set(owner, ` ${owner}`.slice(1));
    definition.owner = owners.get(owner);
  }
  return definitions;
}

const grammars = new Map<Language, Grammar>();

function grammarOf(language: Language): Grammar {
  const grammar = grammars.get(language) ?? compile(language);
  grammars.set(language, grammar);
  return grammar;
}

/** Whether files of this name are in a language that has outlines. */
export const canOutline = (path: string): boolean => languageOf(path) !== undefined;

/** The outline of a file, unless its language is unknown or it is past a ceiling. */
export function outlineOf(path: string, text: string): Outline | undefined {
  const language = languageOf(path);
  if (!language || text.length > ceilings.text) return undefined;
  const lineStarts = lineStartsOf(text);
  try {
    if (language === "markdown") return new Outline(headingsOf(text), lineStarts);
    const grammar = grammarOf(language);
    const source = mask(text, grammar);
    const { definitions, imports } = new Parser(text, lineStarts, source, grammar).parse();
    return new Outline(definitions, lineStarts, { comments: source.comments, strings: source.strings, imports });
  } catch (error) {
    if (error instanceof PastCeiling) return undefined;
    throw error;
  }
}
