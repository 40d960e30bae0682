import type { Contract, Field, Shape, Type } from "../model.js";
import { counterOf } from "../recursion.js";
import { accessCode, ceilingCode, guarded, isInherited, literal } from "../source-text.js";
import { hasForm, shapesUnder, tagOf } from "../walk.js";
import { functionOf, type Statement, typescriptFile } from "./typescript.js";

/** Providers in strict mode make a model fill in every argument, so it sends null, "" or [] for one that it means to omit. */
export function emitUnset({ source, operations }: Contract): string {
  const inputs = operations.map(({ input }) => input);
  const shapes = shapesUnder(inputs).filter((shape) => inputs.includes(shape) || hasOptionals(shape));
  const imports = {
    "../support/levels.js": ["Levels"],
    "../support/cuts.js": ["mapValues"],
    "../support/violation.js": ["isEmpty", "isObject"],
    "./ceilings.js": ["ceilings"],
    "./types.js": shapes.map(({ name }) => `type ${name}`),
  };
  return typescriptFile(source, imports, shapes.toReversed().map(unsetDropper));
}

const hasOptionals = (shape: Shape): boolean =>
  shapesUnder([shape]).some(({ fields }) => fields.some(({ optional }) => optional));

const countsLevels = (shape: Shape): boolean =>
  shapesUnder([shape]).some((inner) => inner.depth && hasOptionals(inner));

const dropCall = (shape: Shape, value: string): string =>
  `dropUnsetIn${shape.name}(${value}${countsLevels(shape) ? ", levels" : ""})`;

function unsetDropper(shape: Shape): Statement {
  const { name, fields } = shape;
  const depth = countsLevels(shape) && shape.depth;
  // What lies past the depth is left for the check to refuse.
  const isTooDeep = depth ? ` || !levels.enter(${literal(counterOf(shape))}, ${ceilingCode(depth)})` : "";
  return functionOf({
    name: `dropUnsetIn${name}`,
    parameters: [
      { name: "value", type: "unknown" },
      ...(countsLevels(shape) ? [{ name: "levels", initializer: "new Levels()" }] : []),
    ],
    returnType: "unknown",
    body: [
      `if (!isObject<keyof ${name}>(value)${isTooDeep}) return value;`,
      "const set = { ...value };",
      ...fields.flatMap(fieldCode),
      ...(depth ? [`levels.leave(${literal(counterOf(shape))});`] : []),
      "return set;",
    ],
  });
}

function fieldCode({ name, type, optional }: Field): string[] {
  const value = accessCode("set", [name]);
  const unset = [
    `isEmpty(${value})`,
    ...(holds(type, null) ? [`${value} !== null`] : []),
    ...(holds(type, "") ? [`${value} !== ""`] : []),
    ...(holds(type, []) ? [`!Array.isArray(${value})`] : []),
  ];
  const inner = innerCode(type, value);
  return [
    ...(optional ? guarded(unset, [`delete ${value};`]) : []),
    ...(inner === value
      ? []
      : guarded([isInherited(name) ? `Object.hasOwn(set, ${literal(name)})` : value], [`${value} = ${inner};`])),
  ];
}

function holds(type: Type, empty: null | "" | []): boolean {
  if (empty === null && type.nullable) return true;
  switch (type.kind) {
    case "json":
      return empty !== null;
    case "text":
      return empty === "" && hasForm(type, "");
    case "list":
      return Array.isArray(empty) && type.min === 0;
    case "enum":
      return type.values.some(({ value }) => value === empty);
    case "const":
      return type.value === empty;
    case "union":
      return type.options.some((option) => holds(option, empty));
    default:
      return false;
  }
}

/** An expression for `value` without the unset fields of the shapes in it. */
function innerCode(type: Type, value: string): string {
  if (type.kind === "shape") return hasOptionals(type.shape) ? dropCall(type.shape, value) : value;
  if (type.kind === "union") {
    const { field = "", cases = [] } = tagOf(type.options) ?? {};
    const branches = cases
      .filter(({ shape }) => hasOptionals(shape))
      .map(({ value: tag, shape }) => {
        const isCase = `isObject<${literal(field)}>(${value}) && ${accessCode(value, [field])} === ${literal(tag)}`;
        return `${isCase} ? ${dropCall(shape, value)} : `;
      });
    return branches.join("") + value;
  }
  if (type.kind !== "list" && type.kind !== "map") return value;
  const item = innerCode(type.item, "item");
  if (item === "item") return value;
  return type.kind === "list"
    ? `Array.isArray(${value}) ? ${value}.map((item: unknown) => ${item}) : ${value}`
    : `isObject(${value}) ? mapValues(${value}, (item) => ${item}) : ${value}`;
}
