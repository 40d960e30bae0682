import type { DefinitionKind } from "./definition.js";
import type { Literal } from "./literals.js";

/** Where a statement stands, which decides what it can define. */
export type Scope =
  | "top"
  | "members"
  /** Inside a function or an expression. */
  | "local"
  | "directive"
  /** Text in which nothing is defined. */
  | "opaque"
  // In these four, a comma ends a statement.
  | "fields"
  | "variants"
  /** The parameters or the body of a constructor. A field defined there belongs to the class. */
  | "initializer"
  /** A pattern that takes a value apart. */
  | "bindings"
  // Go's groups, such as `const ( … )`.
  | "constants"
  | "variables"
  | "types";

export const LISTS: ReadonlySet<Scope> = new Set(["fields", "variants", "initializer", "bindings"]);

/**
 * One way to define something. Its patterns match a statement's summary, in which comments are gone, a string is one
 * `"`, brackets are empty, and a space remains only between two words: `export const f=(a: T) => { … }` is
 * `export const f=()=>{}`. `NAME` in a pattern stands for the defined name, and `OWNER` for its type.
 */
export interface Form {
  /** Without a kind, the statement defines nothing, though its body may. */
  kind?: DefinitionKind | "import";
  /** Matches from the end of the statement's decorators and modifiers. */
  pattern: RegExp;
  /** Where the form is allowed. By default, at the top level and among members. */
  in?: Scope[];
  /** The scope of its block. By default, `local`. */
  body?: Scope;
  /** The scope of its first parentheses, where those can define names too. */
  parameters?: Scope;
  /** Finds the further names that the statement defines, as in `int a, b`. */
  others?: RegExp;
  /** Matches the summary of a statement that only declares the name. */
  declaration?: RegExp;
}

/** All that the outliner knows of a language. Patterns see the text with its comments and strings masked. */
export interface Language {
  /** Those with the same first character are tried in order. */
  literals: Literal[];
  /** The first that matches counts. */
  forms: Form[];
  /** What `NAME` matches, if more than a word. */
  name?: RegExp;
  /** One decorator or modifier, in a summary. */
  prefix?: RegExp;
  /** Matches the start of a line that may hold a `local` form. Other lines in functions are not read. */
  localStart?: RegExp;
  /** Only `;` or a block ends a statement. Otherwise the end of a line does too. */
  semicolons?: boolean;
  /** Matches at the first token after a line break or a block, if the statement goes on there. */
  continues?: RegExp;
  /** `<…>` may be a pair of brackets. */
  generics?: boolean;
  /** Matches at an opening parenthesis whose contents stay in the summary. */
  keptParentheses?: RegExp;
  /** Text before a statement that is no part of it, such as C++'s `public:`. */
  label?: RegExp;
  /** Blocks that are known by their indentation. */
  indented?: {
    /** Matches the summary of a statement that can have such a block. */
    after: RegExp;
    /** A line that belongs to the block though it is not indented, such as `rescue`. */
    middle?: RegExp;
    /** The line that closes the block. */
    end?: RegExp;
  };
}

export const ANYWHERE: Scope[] = ["top", "members", "local"];
export const TOP: Scope[] = ["top"];
export const MEMBERS: Scope[] = ["members"];

export const ALWAYS = /^/;
export const NO_BLOCK = /(?<!\{\})$/;
export const NO_BLOCK_OR_VALUE = /^[^={]*$/;
export const AFTER_COMMA = /,[*&]*NAME(?:[=,:[]|$)/;
export const ANNOTATION = /@(?!interface\b)[\w.]+(?::\w+)?(?:<>)?(?:\(\))? ?/;

/** Matches any one of the space-separated `words`, as a modifier in a summary. */
export const modifiers = (words: string): RegExp => new RegExp(`(?:${words.replaceAll(" ", "|")})(?: |(?=[@#]))`);
