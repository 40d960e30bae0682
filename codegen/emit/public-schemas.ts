import type { Contract, Field, Shape, Type } from "../model.js";
import { cycleOf, heldFirst, isRecursive } from "../recursion.js";
import { ceilingCode, isInherited, keyCode, literal, objectCode } from "../source-text.js";
import { constant, type Statement, typescriptFile } from "./typescript.js";

type Options = Parameters<typeof objectCode>[0];

/** `NO_JSON_VALUE` of json-schema.ts. It is `Type.Not`, spelt out because TypeBox 1.x has no such builder. */
const NO_JSON_VALUE = `Type.Unsafe<never>({
  [Symbol.for("TypeBox.Kind")]: "Not",
  not: Type.Union([Type.String(), Type.Number(), Type.Boolean(), Type.Null(), Type.Array(Type.Unknown()), Type.Object({})]),
})`;

/** Uses only builders that TypeBox 0.34 and 1.x share, since Pi may supply either. Recursion alone needs 0.34. */
export function emitTypeBox({ source, shapes, operations }: Contract): string {
  return typescriptFile(source, { "@sinclair/typebox": ["Type"], "./ceilings.js": ["ceilings"] }, [
    ...heldFirst(shapes).flatMap(shapeConstants),
    ...operations.map(({ typeName, success, failure }) =>
      constant({
        name: `${typeName}OutputSchema`,
        value: `Type.Union([${success.name}Schema, ${failure.name}Schema])`,
      }),
    ),
  ]);
}

/** Shapes that hold each other are defined together, in a module. A schema cannot limit their depth. */
function shapeConstants(shape: Shape, index: number, shapes: Shape[]): Statement[] {
  const exported = ({ name, doc }: Shape, value: string): Statement => constant({ name: `${name}Schema`, doc, value });
  if (!isRecursive(shape)) return [exported(shape, shapeCode(shape, []))];
  const cycle = cycleOf(shape);
  if (shapes.slice(0, index).some((earlier) => cycle.includes(earlier))) return [];
  const module = `${shape.name}Module`;
  const members = Object.fromEntries(cycle.map((member) => [member.name, shapeCode(member, cycle)]));
  return [
    constant({ name: module, local: true, value: `Type.Module(${objectCode(members)})` }),
    ...cycle.map((member) => exported(member, `${module}.Import(${literal(member.name)})`)),
  ];
}

function shapeCode({ fields, open }: Shape, cycle: Shape[]): string {
  const members = fields.map((field) => fieldCode(field, cycle));
  return `Type.Object({\n${members.join(",\n")}}, { additionalProperties: ${Boolean(open)} })`;
}

function fieldCode({ name, type, optional, doc, default: fallback }: Field, cycle: Shape[]): string {
  const code = typeCode(type, cycle, {
    description: doc && literal(doc),
    default: fallback === undefined ? undefined : literal(fallback),
  });
  if (!optional) return `${keyCode(name)}: ${code}`;
  return `${keyCode(name)}: Type.Optional(${isInherited(name) ? `Type.Union([${code}, ${NO_JSON_VALUE}])` : code})`;
}

function typeCode(type: Type, cycle: Shape[], notes: Options = {}): string {
  const codeOf = (part: Type): string => typeCode(part, cycle);
  const build = (builder: string, inner: string[], limits: Options = {}): string => {
    const options = { ...limits, ...notes };
    const hasOptions = Object.values(options).some((value) => value !== undefined);
    return `Type.${builder}(${[...inner, ...(hasOptions ? [objectCode(options)] : [])].join(", ")})`;
  };
  const union = (options: string[]): string => build("Union", [`[${options.join(", ")}]`]);

  if (type.nullable) return union([codeOf({ ...type, nullable: false }), "Type.Null()"]);
  switch (type.kind) {
    case "text":
      return build("String", [], {
        maxLength: ceilingCode(type.ceiling),
        pattern: type.form && literal(type.form.pattern),
      });
    case "list":
      return build("Array", [codeOf(type.item)], {
        minItems: type.min || undefined,
        maxItems: ceilingCode(type.ceiling),
      });
    case "map": {
      // A record's keys are checked by pattern alone.
      const key = `Type.String({ pattern: \`^[\\\\s\\\\S]{0,\${${ceilingCode(type.key)}}}$\` })`;
      const limits = { minProperties: type.min || undefined, maxProperties: ceilingCode(type.ceiling) };
      return build("Record", [key, codeOf(type.item)], { ...limits, additionalProperties: false });
    }
    case "number":
      return build(type.integer ? "Integer" : "Number", [], {
        minimum: type.min,
        maximum: type.ceiling ? ceilingCode(type.ceiling) : type.max,
      });
    case "json":
      return build("Unknown", []);
    case "boolean":
      return build("Boolean", []);
    case "enum":
      return union(type.values.map(({ value }) => `Type.Literal(${literal(value)})`));
    case "const":
      return build("Literal", [literal(type.value)]);
    case "union":
      return union(type.options.map(codeOf));
    case "shape":
      return cycle.includes(type.shape) ? build("Ref", [literal(type.shape.name)]) : `${type.shape.name}Schema`;
  }
}
