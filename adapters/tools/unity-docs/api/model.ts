import type { SymbolKind } from "../page.js";

/** The Markdown of each tag of a documentation comment, by tag and subject: `summary`, `param speed`. */
export type DocParts = Map<string, string>;

export interface DocComment {
  parts: DocParts;
  /** Set by `<inheritdoc>`. Without a `cref`, the text is that of whatever the declaration overrides or implements. */
  inherits?: { cref?: Cref };
  /** The parts that hold the `<inheritdoc>` themselves. They add to the inherited text, where others replace it. */
  extended?: string[];
  /** The file that `<include>` names, which is not read. */
  include?: string;
}

/** What a `cref` points at. */
export interface Cref {
  /** Dotted, with arities as metadata writes them: ``Shop.Cart`1.Add``. */
  path: string;
  /** The parameter list with its brackets, if the reference has one. */
  parameters?: string;
  /** How a reader is shown it: `Cart.Add`. */
  label: string;
}

export interface Declaration {
  /** As C# writes it, without type parameters: `Cart`, `Add`, `this[]`, `operator +`. */
  name: string;
  kind: SymbolKind;
  /** On one line. An XML file gives none for a type. */
  signature?: string;
  comment?: DocComment;
  /** The message of `[Obsolete]`, which may be empty. */
  obsolete?: string;
  /** The conditions of each `#if` around it, outermost first. */
  conditions: string[];
}

export interface ApiMember extends Declaration {
  signature: string;
  /** Its type, or what it returns. */
  type?: string;
  /** The parameter list with its brackets. */
  parameters?: string;
  /** The interface that it implements explicitly. */
  implements?: string;
}

/** A type, as both C# source and XML documentation files describe one. */
export interface ApiType extends Declaration {
  /** Unique in an API, as metadata writes it: ``Shop.Cart`1.Line``. */
  path: string;
  /** As C# writes it: `Shop.Cart<TItem>.Line`. */
  fullName: string;
  namespace: string;
  /** Its base class and interfaces, as written. Undefined if the source does not say. */
  bases?: string[];
  /** The namespaces that its files import, in which the names that it mentions are looked up. */
  imports: string[];
  assembly?: string;
  members: ApiMember[];
}

export function withoutArity(path: string): string {
  return path.replace(/`{1,2}\d+/g, "");
}

/** `Cart<TKey, TItem>` */
export function genericName(name: string, typeParameters: string[]): string {
  return typeParameters.length > 0 ? `${name}<${typeParameters.join(", ")}>` : name;
}

/** What comes before the last dot of a path, and what after. */
export function splitPath(path: string): [owner: string, name: string] {
  const dot = path.lastIndexOf(".");
  return [path.slice(0, Math.max(dot, 0)), path.slice(dot + 1)];
}

export function joinPath(owner: string, name: string): string {
  return owner ? `${owner}.${name}` : name;
}
