import { ceilings } from "../../../generated/outline/ceilings.js";
import { type Definition, TooDeep } from "./definition.js";
import { compile, type Grammar } from "./grammar.js";
import type { Language } from "./language.js";
import { languageOf } from "./languages/by-path.js";
import { countUpTo, lineStartsOf } from "./lines.js";
import { headingsOf } from "./markdown.js";
import { mask } from "./mask.js";
import { Parser } from "./parser.js";

export type Context = "code" | "comment" | "string" | "import";

/** The rough size in memory of a definition with its name, and of an outline that has none. */
const DEFINITION_BYTES = 140;
const OUTLINE_BYTES = 800;

/** What a source file defines, and where its comments, strings and imports are. It holds none of the file's text. */
export class Outline {
  /** In order of `start`. An enclosing definition comes before those inside it. */
  readonly definitions: readonly Definition[];
  /** The file is no code, and its definitions are headings. */
  isProse = false;
  readonly #lineStarts: Int32Array;
  /** Each holds ascending offsets, where a stretch starts and ends in turn. */
  readonly #comments: Int32Array;
  readonly #strings: Int32Array;
  readonly #imports: Int32Array;

  constructor(
    definitions: Definition[],
    lineStarts: Int32Array,
    comments: number[] = [],
    strings: number[] = [],
    imports: number[] = [],
  ) {
    this.definitions = copyNames(definitions);
    this.#lineStarts = lineStarts;
    this.#comments = new Int32Array(comments);
    this.#strings = new Int32Array(strings);
    this.#imports = new Int32Array(imports);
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
    return this.definitions.findLast(
      (definition) => definition.start <= line && line <= definition.end && (accept?.(definition) ?? true),
    );
  }
}

/** A slice of a string keeps the whole string in memory, so the names become slices of a string of their own. */
function copyNames(definitions: Definition[]): Definition[] {
  let names = " ";
  for (const { name, owner = "" } of definitions) names += name + owner;
  let at = 1;
  for (const definition of definitions) {
    definition.name = names.slice(at, (at += definition.name.length));
    definition.owner &&= names.slice(at, (at += definition.owner.length));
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

/** The outline of a file, unless its language is unknown or it is past a ceiling of size or nesting. */
export function outlineOf(path: string, text: string): Outline | undefined {
  const language = languageOf(path);
  if (!language || text.length > ceilings.text) return undefined;
  const lineStarts = lineStartsOf(text);
  if (language === "markdown") return Object.assign(new Outline(headingsOf(text), lineStarts), { isProse: true });
  try {
    const grammar = grammarOf(language);
    const source = mask(text, grammar);
    const { definitions, imports } = new Parser(text, lineStarts, source, grammar).parse();
    return new Outline(definitions, lineStarts, source.comments, source.strings, imports);
  } catch (error) {
    if (error instanceof TooDeep) return undefined;
    throw error;
  }
}
