export type DefinitionKind =
  | "function"
  | "method"
  | "class"
  | "struct"
  | "interface"
  | "enum"
  | "type"
  | "module"
  | "macro"
  | "constant"
  | "variable"
  | "field"
  | "property"
  /** A value of an enum. */
  | "variant"
  /** A block that adds members to a type, such as Rust's `impl`. It has the type's name. */
  | "extension"
  | "heading";

/** Lines count from 1. Columns count UTF-16 units from 0. */
export interface Definition {
  name: string;
  /** The type that a method is declared for, or else the name of the enclosing definition. */
  owner: string | undefined;
  kind: DefinitionKind;
  /** Where the name is. */
  line: number;
  column: number;
  /** The first line, with decorators but without comments, and the last. */
  start: number;
  end: number;
  /** The name is defined elsewhere: this is a prototype, an overload's signature, an abstract method or an extension. */
  declaration: boolean;
  /** It lies inside a function or a method. */
  local: boolean;
}

export const isCallable = (kind: DefinitionKind | undefined): boolean => kind === "function" || kind === "method";

/** Thrown past the ceiling of nesting or of definitions, and caught by `outlineOf`. */
export class PastCeiling extends Error {}
