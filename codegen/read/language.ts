import {
  type Static,
  type TObject,
  type TProperties,
  type TRecord,
  type TSchema,
  type TString,
  type TUnsafe,
  Type,
} from "@sinclair/typebox";
import { type Scalar, UNITS } from "../model.js";
import { RUNTIME_FAILURES } from "../support/operation.js";

// The grammar of a spec file, written once: Ajv checks files against it, and editors complete from it.

const { Optional } = Type;

function closed<Properties extends TProperties>(properties: Properties, description?: string): TObject<Properties> {
  return Type.Object(properties, { additionalProperties: false, ...(description && { description }) });
}

function choice<const Value extends string>(values: readonly Value[], description: string): TUnsafe<Value> {
  return Type.Unsafe<Value>({ enum: values, description });
}

function named<Entry extends TSchema>(pattern: string, title: string, entry: Entry): TRecord<TString, Entry> {
  return Type.Record(Type.String(), entry, { propertyNames: { pattern, title } });
}

function oneOrMany<Item extends TSchema>(item: Item): TUnsafe<Static<Item> | Static<Item>[]> {
  return Type.Unsafe({
    description: item.description,
    if: { type: "array" },
    ...whenTrue({ type: "array", items: item, minItems: 1 }),
    else: item,
  });
}

function whenTrue(schema: object): object {
  // oxlint-disable-next-line unicorn/no-thenable -- JSON Schema's own keyword
  return { then: schema };
}

const text = (description: string): TString => Type.String({ description });
const fieldName = (description: string): TString =>
  Type.String({ description, pattern: "^[A-Za-z]\\w*$", title: "letters, digits and _" });
const doc = Optional(text("A sentence for the docs and the types."));
const scalar = Type.Unsafe<Scalar>({ type: ["string", "number", "boolean"] });
const field = Type.Unsafe<unknown>({ $ref: "#/definitions/field" });
const of = Type.Unsafe<unknown>({ ...field, description: "The type of each item." });
const min = Optional(Type.Integer({ minimum: 0, description: "The fewest items allowed." }));
const flag = Optional(text("The boolean field that says it was cut."));
const keep = Optional(choice(["first", "last", "ends"], "The part that stays. Default: first."));
const lowerBy = Optional(text("An argument that lowers the ceiling for one call."));
const pool = closed({ field: text("The items' `clip` field, whose ceiling they then share."), flag, lowerBy });

function range(type: "integer" | "number"): TSchema {
  const max = Type.Unsafe({ type: ["string", type], description: "A ceiling or a number." });
  return closed({ min: Optional(Type.Unsafe({ type })), max: Optional(max) });
}

const common = {
  doc,
  nullable: Optional(Type.Boolean()),
  default: Optional(scalar),
  hidden: Optional(Type.Boolean({ description: "Keep this optional argument out of the schema that models see." })),
};

const cutList = {
  of,
  omitted: Optional(text("The count that the dropped items are added to.")),
  kept: Optional(text("The count of the items that stay.")),
  lowerBy,
  ...common,
};

/** Each way to write a field, by the key that marks it. */
export const fieldKinds = {
  exact: closed({
    exact: text("A string that is never cut. Names its ceiling."),
    format: Optional(choice(["line", "text"], "Not blank and no NUL; a line also has no CR or LF.")),
    pattern: Optional(text("A regular expression that the string must match.")),
    example: Optional(text("A string that matches the pattern, for the fixtures.")),
    ...common,
  }),
  clip: closed({
    clip: text("A string that is cut to fit. Names its ceiling."),
    keep,
    flag,
    omitted: Optional(text("The count that the dropped UTF-16 units are added to.")),
    lowerBy,
    ...common,
  }),
  all: closed({
    all: text("A list that is never cut. Names its ceiling."),
    of,
    min,
    maxBytes: Optional(text("The ceiling of the list's size as JSON.")),
    ...common,
  }),
  first: closed({
    first: text("A list that keeps its first items. Names its ceiling."),
    ...cutList,
    pool: Optional(pool),
  }),
  last: closed({ last: text("A list that keeps its last items. Names its ceiling."), ...cutList }),
  ends: closed({ ends: text("A list that keeps its first and last items. Names its ceiling."), ...cutList }),
  page: closed({
    page: text("A list, or without `of` a string, that is given page by page. Names the ceiling of one page."),
    of: Optional(of),
    key: Optional(text("The items' field by which a cursor finds its place after the data has changed.")),
    offset: Optional(fieldName("Adds a count, by this name, of what lies before the page.")),
    remaining: Optional(fieldName("Adds a count, by this name, of what lies after the page.")),
    omitted: Optional(text("The count that the items of later pages are added to.")),
    markdown: Optional(
      Type.Boolean({ description: "A split text ends in an ellipsis, with its code fences closed and reopened." }),
    ),
    lowerBy,
    pool: Optional(pool),
    doc,
  }),
  map: closed({
    map: text("An object with free keys. Names the ceiling of their number."),
    key: text("The ceiling of a key."),
    of,
    min,
    ...common,
  }),
  json: closed({
    json: text("Any JSON value, never cut. Names the ceiling of its bytes."),
    depth: text("The ceiling of its levels of lists and objects."),
    doc,
    hidden: common.hidden,
  }),
  tally: closed({ tally: choice(["clipped", "omitted"], "A count of cuts over the whole DTO."), doc }),
  integer: closed({ integer: range("integer"), ...common }),
  number: closed({ number: range("number"), ...common }),
  enum: closed({
    enum: Type.Unsafe<string[] | Record<string, string>>({
      type: ["array", "object"],
      description: "The values, or each value with its meaning.",
      items: text("A value. Quote one that looks like a number."),
      minItems: 1,
      uniqueItems: true,
      additionalProperties: Type.String(),
      minProperties: 1,
    }),
    ...common,
  }),
  const: closed({ const: scalar, ...common }),
  oneOf: closed({ oneOf: Type.Array(field, { minItems: 2, description: "Shapes or single values." }), ...common }),
  type: closed({ type: text("A shape, a type, or boolean, integer, count, number, date or dateTime."), ...common }),
};

const fields = Type.Object(
  {
    $doc: doc,
    $open: Optional(Type.Boolean({ description: "Let other fields through. Not for DTOs." })),
    $depth: Optional(text("The ceiling of its levels, for a shape that holds itself.")),
    $extends: Optional(oneOrMany(text("A shape whose fields are copied in."))),
  },
  {
    description: "Fields by their names, or {} for none.",
    additionalProperties: field,
    propertyNames: {
      // Assigning to `__proto__` would set an object's prototype.
      pattern: "^(?!(__proto__)?\\??$)",
      title: "any way that is not empty or __proto__",
    },
  },
);

const ceiling = closed(
  {
    max: Type.Unsafe<number | string>({
      type: ["integer", "string"],
      minimum: 1,
      maximum: Number.MAX_SAFE_INTEGER,
      description: "A positive number in plain digits, or a product of the ceilings above, such as rows * columns.",
    }),
    unit: choice(UNITS, `What max counts: ${UNITS.join(", ")}.`),
    class: oneOrMany(
      choice(
        ["identity", "domain", "resource", "presentation"],
        "What it protects: identity, domain, resource or presentation.",
      ),
    ),
    why: Optional(text("The reason, for the docs.")),
    overflow: Optional(text("What your own code does past it. Required if no field or operation uses it.")),
  },
  "Write it as { max: 200, unit: utf16, class: presentation }.",
);

/** For tools and error codes, whose names an author may already have published. Model providers take no others. */
const FREE_NAME = ["^[A-Za-z][\\w-]{0,63}$", "up to 64 letters, digits, _ and -, with a letter first"] as const;

const errors = closed(
  {
    message: text("The ceiling of error.message."),
    codes: named(...FREE_NAME, text("When it is given.")),
    runtime: Type.Unsafe<Record<string, string> & { unexpected: string }>({
      ...closed(Object.fromEntries(RUNTIME_FAILURES.map((failure) => [failure, text("An error code.")]))),
      required: ["unexpected"],
      description: "The codes of the failures that no handler raises, as in { input: CODE, unexpected: CODE }.",
    }),
  },
  "It has `message` (a ceiling), `codes` (each with its meaning) and `runtime: { unexpected: CODE }`.",
);

const operation = closed(
  {
    operation: Optional(text("The DTO's operation field, if it is not the tool's name.")),
    title: text("A few words for people."),
    doc: text("What a model reads about the tool."),
    readOnly: Optional(Type.Boolean({ description: "The tool changes nothing." })),
    openWorld: Optional(Type.Boolean({ description: "The tool may reach the network." })),
    input: fields,
    result: fields,
    evidence: Optional(fields),
    budget: text("The ceiling of the DTO as compact JSON."),
    shed: Optional(Type.Array(text("The path of a list or a string that may be cut, and gives way to the budget."))),
    report: Type.Array(closed({ clip: text("A ceiling of the text report."), keep, flag }), {
      minItems: 1,
      description: "The ceilings of the text report, as in [{ clip: CEILING }].",
    }),
    response: Optional(text("The ceiling of report, details and DTO together.")),
    deadline: Optional(text("The ceiling of the call's time.")),
  },
  "It has `title`, `doc`, `input`, `result`, `budget` and `report`.",
);

const CAMEL_CASE = "^[a-z][A-Za-z0-9]*$";
const PASCAL_CASE = "^[A-Z][A-Za-z0-9]*$";

export const language: object = {
  $schema: "http://json-schema.org/draft-07/schema#",
  title: "A Soffit contract",
  ...closed(
    {
      contract: Type.String({ pattern: "^(?!support$)[a-z][a-z0-9-]*$", title: "kebab-case, other than support" }),
      version: Type.Integer({
        minimum: 1,
        description: "Raise it with a breaking change. An `envelope` value of $version is this number.",
      }),
      doc: text("What the contract is for."),
      ceilings: named(CAMEL_CASE, "camelCase", ceiling),
      types: Optional(named(PASCAL_CASE, "PascalCase", field)),
      shapes: Optional(named(PASCAL_CASE, "PascalCase", fields)),
      envelope: Optional(
        named(`^(?!(ok|error|operation)$)${CAMEL_CASE}`, "camelCase, other than ok, error and operation", scalar),
      ),
      errors: Optional(errors),
      operations: Optional(named(...FREE_NAME, operation)),
    },
    "A contract has `contract`, `version`, `doc` and `ceilings`, and for tools also `errors` and `operations`.",
  ),
  dependencies: { operations: ["errors"] },
  definitions: {
    field: {
      type: ["string", "object"],
      description:
        "A type's name, or a kind such as { exact: CEILING }, { enum: [a, b] } or { all: CEILING, of: Item }.",
      properties: Object.fromEntries(Object.keys(fieldKinds).map((kind) => [kind, {}])),
      allOf: Object.entries(fieldKinds).map(([kind, schema]) => ({
        if: { type: "object", required: [kind] },
        ...whenTrue(schema),
      })),
    },
  },
};

/** The keys of a shape that are not fields. */
export const SHAPE_KEYS = Object.keys(fields.properties);

export type CeilingEntry = Static<typeof ceiling>;
export type PoolEntry = Static<typeof pool>;
export type CutListEntry = Omit<Static<typeof fieldKinds.first>, "first">;
export type ErrorsEntry = Static<typeof errors>;
export type OperationEntry = Static<typeof operation>;
export type FieldEntry = Static<(typeof fieldKinds)[keyof typeof fieldKinds]>;
