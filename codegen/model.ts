import type { RuntimeFailure } from "./support/operation.js";

/** The checked spec. Every name in it is resolved; every emitter reads this and nothing else. */
export interface Contract {
  name: string;
  /** The spec file, as generated files cite it. */
  source: string;
  version: number;
  doc: string;
  ceilings: Ceiling[];
  /** Includes the operations' own. */
  shapes: Shape[];
  /** The enums that have a name, `ErrorCode` among them. */
  enums: NamedEnum[];
  operations: Operation[];
}

export const UNITS = ["utf16", "bytes", "json-bytes", "items", "levels", "milliseconds", "seconds"] as const;
export type Unit = (typeof UNITS)[number];

export interface Ceiling {
  name: string;
  max: number;
  unit: Unit;
  classes: string[];
  /** Set if `max` is written as their product. */
  factors?: Ceiling[];
  why?: string;
  overflow?: string;
  /** The generator added it, for dates or cursors. */
  isBuiltIn?: boolean;
}

/** Field names that lead from a shape to a field in it. */
export type Path = string[];
export type Scalar = string | number | boolean;

export interface TextType {
  kind: "text";
  policy: "exact" | "clip" | "page";
  ceiling: Ceiling;
  form?: TextForm;
  /** Without it, a clip keeps the start. */
  keep?: "last" | "ends";
  omitted?: Path;
  flag?: Path;
  lowerBy?: string;
  page?: PageOptions;
}

export interface TextForm {
  /** Set for the language's own formats. */
  name?: string;
  isDate?: boolean;
  pattern: string;
  /** Completes "must be …". */
  expectation: string;
  example: string;
}

export interface ListType {
  kind: "list";
  policy: "all" | "first" | "last" | "ends" | "page";
  ceiling: Ceiling;
  item: Type;
  min: number;
  maxBytes?: Ceiling;
  omitted?: Path;
  kept?: Path;
  lowerBy?: string;
  pool?: Pool;
  page?: PageOptions;
}

export interface PageOptions {
  /** The items' field by which a cursor finds its place after a change. */
  key?: string;
  /** The names of the counts that the result gains. */
  offset?: string;
  remaining?: string;
  /** A count of the result's own, to which the items of later pages are added. */
  omitted?: Path;
  markdown?: boolean;
}

export type PagedType = Type & (TextType | ListType) & { page: PageOptions };

/** The paged field of a result. */
export interface Paged {
  name: string;
  type: PagedType;
  /** The result's fields that the bounder fills in, `next` among them. */
  addedFields: string[];
}

export interface Pool {
  field: string;
  ceiling: Ceiling;
  flag?: Path;
  lowerBy?: string;
}

export interface MapType {
  kind: "map";
  ceiling: Ceiling;
  key: Ceiling;
  item: Type;
  min: number;
}

export interface JsonType {
  kind: "json";
  /** In bytes. */
  ceiling: Ceiling;
  depth: Ceiling;
}

export interface NumberType {
  kind: "number";
  integer: boolean;
  min?: number;
  max?: number;
  /** Set when `max` comes from a ceiling. */
  ceiling?: Ceiling;
  tally?: Tally;
}

export type Tally = "clipped" | "omitted";

export interface EnumType {
  kind: "enum";
  name?: string;
  values: { value: string; doc?: string }[];
}

export type NamedEnum = EnumType & { name: string };

export type Type = {
  nullable?: boolean;
  /** The entry of `types` that it is written in. */
  alias?: string;
} & (
  | TextType
  | ListType
  | MapType
  | JsonType
  | NumberType
  | EnumType
  | { kind: "boolean" }
  | { kind: "const"; value: Scalar }
  | { kind: "union"; options: Type[] }
  | { kind: "shape"; shape: Shape }
);

export interface Field {
  name: string;
  /** Where it is written, such as `Row.title`. The generator's own fields have none. */
  origin?: string;
  type: Type;
  optional: boolean;
  default?: Scalar;
  /** Valid as an argument, but left out of the schema that models see. */
  hidden?: boolean;
  doc?: string;
}

export interface Shape {
  name: string;
  doc?: string;
  /** Other fields are let through, as in a file that other programs write too. */
  open?: boolean;
  /** How many levels of itself it may hold, its own included. Every loop of shapes passes one that has this. */
  depth?: Ceiling;
  fields: Field[];
}

export interface Operation {
  name: string;
  /** The start of its types' names. */
  typeName: string;
  title: string;
  doc: string;
  readOnly: boolean;
  openWorld: boolean;
  /** The constants that every DTO starts with, `operation` among them. */
  envelope: Record<string, Scalar>;
  failureCodes: Record<RuntimeFailure, string>;
  input: Shape;
  success: Shape;
  failure: Shape;
  budget: Ceiling;
  shed: Path[];
  paged?: Paged;
  report: { ceiling: Ceiling; keep?: "last" | "ends"; flag?: Path }[];
  response?: Ceiling;
  deadline?: Ceiling;
}
