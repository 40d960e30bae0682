import type { Ceiling, Contract, Field, Shape, TextType, Type } from "../model.js";
import { shapesUnder } from "../walk.js";
import { boundCall, countRecords, cutsAnything } from "./bounder-parts.js";
import { mayLack } from "./dto-paths.js";
import { outputBounder } from "./output-bounder.js";
import { tagOf } from "./rules.js";
import { accessCode, ceilingCode, guarded, literal } from "../source-text.js";
import { functionOf, type Statement, typescriptFile } from "./typescript.js";

/** The shapes that a DTO can hold. */
export function boundedShapes({ operations }: Contract): Shape[] {
  return shapesUnder(operations.flatMap(({ success, failure }) => [success, failure]));
}

export function emitBounders(contract: Contract): string {
  const { source, operations } = contract;
  const shapes = boundedShapes(contract).toReversed();
  const imports = {
    "../support/cuts.js": ["Cuts", "mapValues", "shed", "type Sheddable", "sheddable", "unitsOf"],
    "../support/pages.js": ["fitPage", "type Paging"],
    "./ceilings.js": ["ceilings"],
    "./types.js": [...shapes.map(({ name }) => name), ...operations.map(({ typeName }) => `${typeName}Output`)].map(
      (name) => `type ${name}`,
    ),
    "./validators.js": [
      ...shapes.map(({ name }) => name),
      ...operations.map(({ typeName }) => `${typeName}Output`),
    ].map((name) => `check${name}`),
  };
  return typescriptFile(source, imports, [...operations.flatMap(outputBounder), ...shapes.map(shapeBounder)]);
}

function shapeBounder(shape: Shape): Statement {
  const { name, fields } = shape;
  const copy = (field: Field): string => boundedCode(field.type, `facts.${field.name}`);
  const start = `{${fields
    .filter(({ optional }) => !optional)
    .map((field) => `\n${field.name}: ${copy(field)}`)
    .join(",")}}`;
  const rest = [
    ...fields
      .filter(({ optional }) => optional)
      .flatMap((field) => guarded([`facts.${field.name} !== undefined`], [`bounded.${field.name} = ${copy(field)};`])),
    ...fields.flatMap((field) => recordsOf(field, shape)),
  ];
  return functionOf({
    name: `bound${name}`,
    parameters: [
      { name: fields.length > 0 ? "facts" : "_facts", type: name },
      ...(cutsAnything(shape) ? [{ name: "cuts", type: "Cuts" }] : []),
    ],
    returnType: name,
    body: rest.length === 0 ? [`return ${start};`] : [`const bounded: ${name} = ${start};`, ...rest, "return bounded;"],
  });
}

/** An expression for the bounded copy of `facts`. */
function boundedCode(type: Type, facts: string): string {
  const code = boundedCodeOfKind(type, facts);
  return type.nullable && code !== facts ? `${facts} === null ? null : ${code}` : code;
}

function boundedCodeOfKind(type: Type, facts: string): string {
  switch (type.kind) {
    case "text":
      return type.policy === "clip" ? `cuts.clip(${facts}, ${limitCode(type)})` : facts;
    case "list": {
      const first = type.policy === "first" ? `cuts.first(${facts}, ${limitCode(type)})` : facts;
      const kept =
        type.pool && !type.page ? `cuts.pool(${first}, ${literal(type.pool.field)}, ${limitCode(type.pool)})` : first;
      const item = boundedCode(type.item, "item");
      if (item === "item") return kept === facts ? `[...${facts}]` : kept;
      return `${kept}.map((item) => ${item})`;
    }
    case "map":
      return `mapValues(${facts}, (item) => ${boundedCode(type.item, "item")})`;
    case "shape":
      return boundCall(type.shape, facts);
    case "union": {
      const tag = tagOf(type.options);
      const branches = tag?.cases.map(
        ({ value, shape }) => `${accessCode(facts, [tag.field])} === ${literal(value)} ? ${boundCall(shape, facts)} : `,
      );
      return `${branches?.join("") ?? ""}${facts}`;
    }
    default:
      return facts;
  }
}

function limitCode({ ceiling, lowerBy }: { ceiling: Ceiling; lowerBy?: string }): string {
  return lowerBy ? `cuts.lowered(${ceilingCode(ceiling)}, ${literal(lowerBy)})` : ceilingCode(ceiling);
}

/** Statements that say, in the field's flag or counts, what was cut from it. */
function recordsOf(field: Field, shape: Shape): string[] {
  const { name, type } = field;
  const [facts, bounded] = [`facts.${name}`, `bounded.${name}`];
  if (type.kind === "text") return flagRecord(type, facts, mayLack(field) ? [facts] : []);
  if (type.kind !== "list" || type.page) return [];
  const dropped = `${facts}.length - ${bounded}.length`;
  const records = countRecords(type, shape, "bounded", bounded, dropped);
  if (type.pool?.flag) {
    const overflows = `${bounded}.length < ${facts}.length || unitsOf(${facts}, ${literal(type.pool.field)}) > ${limitCode(type.pool)}`;
    records.push(...guarded([overflows], [`${accessCode("bounded", type.pool.flag)} = true;`]));
  }
  return guarded(mayLack(field) ? [facts, bounded] : [], records);
}

function flagRecord(type: TextType, facts: string, presence: string[]): string[] {
  if (!type.flag) return [];
  return guarded(
    [...presence, `${facts}.length > ${limitCode(type)}`],
    [`${accessCode("bounded", type.flag)} = true;`],
  );
}
