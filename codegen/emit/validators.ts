import type { Contract, Field, ListType, MapType, NamedEnum, Operation, Shape, Type } from "../model.js";
import { counterOf } from "../recursion.js";
import { jsonBytes } from "../support/json-size.js";
import { tagOf, typesUnder } from "../walk.js";
import { rulesOf } from "./rules.js";
import {
  accessCode,
  ceilingCode,
  guarded,
  isIdentifier,
  isInherited,
  keysCode,
  literal,
  quotedText,
} from "../source-text.js";
import { functionOf, type Statement, typescriptFile } from "./typescript.js";

const IMPORTS = {
  "../support/formats.js": ["DATE", "DATE_TIME", "LINE", "TEXT"],
  "../support/free-json.js": ["checkFreeJson"],
  "../support/json-size.js": ["checkWithin", "jsonBytes", "JsonSize"],
  "../support/violation.js": [
    "countFields",
    "expected",
    "isInteger",
    "isNumber",
    "isObject",
    "malformed",
    "over",
    "ownField",
    "under",
    "unknownField",
    "type Violation",
    "within",
  ],
  "./ceilings.js": ["ceilings"],
};
const VALUE = { name: "value", type: "unknown" };
const RESULT = "Violation | undefined";

/** A value being checked: its expression, its path as the inside of a template literal, and its depth in lists. */
interface Subject {
  code: string;
  path: string;
  depth: number;
  /** A free name for the violation of a value inside it. */
  variable: string;
}

export function emitValidators({ source, enums, shapes, operations }: Contract): string {
  const used = new Set(typesUnder(shapes).map((type) => type.kind === "enum" && type.name));
  return typescriptFile(source, { ...IMPORTS, "./types.js": [...enums, ...shapes].map(({ name }) => `type ${name}`) }, [
    ...operations.map(outputValidator),
    ...shapes.toReversed().map(shapeValidator),
    ...enums.filter(({ name }) => used.has(name)).map(enumGuard),
  ]);
}

function outputValidator({ name, typeName, success, failure, budget }: Operation): Statement {
  return functionOf({
    name: `check${typeName}Output`,
    doc: `Checks a DTO of \`${name}\`: its shape, its ceilings and its byte budget.`,
    parameters: [VALUE],
    returnType: RESULT,
    body: [
      `const check = isObject<"ok">(value) && value.ok === false ? check${failure.name} : check${success.name};`,
      `return checkWithin(${ceilingCode(budget)}, check, value);`,
    ],
  });
}

function enumGuard({ name, values }: NamedEnum): Statement {
  const body = [`return ${values.map(({ value }) => `value === ${literal(value)}`).join(" || ")};`];
  return functionOf({ name: `is${name}`, parameters: [VALUE], returnType: `value is ${name}`, body });
}

function shapeValidator(shape: Shape): Statement {
  const { name, open, depth, fields } = shape;
  // A field takes its name, a colon, and a comma or the closing brace.
  const keyBytes = (field: Field): number => jsonBytes(field.name) + 2;
  const required = fields.filter(({ optional }) => !optional);
  const countsFields = required.length < fields.length && (!open || required.length === 0);
  const count = countsFields ? "fields" : required.length;

  const fieldChecks = fields.flatMap((field, index) => {
    const local = isIdentifier(field.name) ? field.name : `field${index}`;
    const code = isInherited(field.name) ? `${local}Field` : accessCode("value", [field.name]);
    const subject = { code, path: quotedText(field.name), depth: 0, variable: `${local}Violation` };
    const start = isInherited(field.name) ? ["", `const ${code} = ownField(value, ${literal(field.name)});`] : [""];
    const checks = checksOf(field.type, subject);
    if (!field.optional) return [...start, ...checks];
    const presence = [`size.fixed += ${keyBytes(field)};`, ...(countsFields ? ["fields++;"] : [])];
    return [...start, ...guarded([`${subject.code} !== undefined`], [...checks, ...presence])];
  });
  const bracesIfEmpty = fields.length > 0 ? "fields === 0 ? 2 : 1" : 2;
  const fixedBytes = required.length > 0 ? required.reduce((sum, field) => sum + keyBytes(field), 1) : bracesIfEmpty;
  const strays = `countFields(value) === ${count} ? undefined : unknownField(value, ${literal(fields.map((field) => field.name))})`;

  return functionOf({
    name: `check${name}`,
    parameters: [VALUE, { name: "size", initializer: "new JsonSize()" }],
    returnType: RESULT,
    body: [
      `if (!isObject<${keysCode(shape)}>(value)) return expected("", "an object", value);`,
      ...(depth
        ? [
            `if (!size.levels.enter(${literal(counterOf(shape))}, ${ceilingCode(depth)})) return over("", ${ceilingCode(depth)}, "levels");`,
          ]
        : []),
      ...(countsFields ? [`let fields = ${required.length};`] : []),
      ...fieldChecks,
      "",
      ...(depth ? [`size.levels.leave(${literal(counterOf(shape))});`] : []),
      `size.fixed += ${fixedBytes};`,
      `return ${open ? "undefined" : strays};`,
    ],
  });
}

/** Statements that return a violation if the subject is wrong, and otherwise add its bytes to `size`. */
function checksOf(type: Type, subject: Subject): string[] {
  const checks = checksOfKind(type, subject);
  return type.nullable ? [`if (${subject.code} === null) { size.fixed += 4; } else {`, ...checks, "}"] : checks;
}

function checksOfKind(type: Type, subject: Subject): string[] {
  const { code } = subject;
  const path = pathCode(subject.path);
  const rules = rulesOf(type, code, path).map(({ broken, violation }) => `if (${broken}) return ${violation};`);
  switch (type.kind) {
    case "text":
      // Each character of a date takes one byte.
      return [...rules, type.form?.isDate ? `size.fixed += ${code}.length + 2;` : `size.addText(${code});`];
    case "enum":
      return [...rules, `size.addText(${code});`];
    case "number":
      return [...rules, `size.addNumber(${code});`];
    case "boolean":
      return [...rules, `size.fixed += ${code} ? 4 : 5;`];
    case "const":
      return [...rules, `size.fixed += ${jsonBytes(type.value)};`];
    case "list":
      return [...rules, ...itemChecks(type, subject)];
    case "map":
      return [...rules, ...entryChecks(type, subject)];
    case "shape":
      return delegate(`check${type.shape.name}(${code}, size)`, subject);
    case "json":
      return delegate(
        `checkFreeJson(${code}, ${ceilingCode(type.ceiling)}, ${ceilingCode(type.depth)}, size)`,
        subject,
      );
    case "union":
      return taggedChecks(type.options, subject) ?? [...rules, `size.addJson(${code});`];
  }
}

function itemChecks({ item, maxBytes }: ListType, { code, path, depth }: Subject): string[] {
  const [index, element] = [`index${depth || ""}`, `item${depth || ""}`];
  const limit = maxBytes && ceilingCode(maxBytes);
  return [
    `for (let ${index} = 0; ${index} < ${code}.length; ${index}++) {`,
    `const ${element}: unknown = ${code}[${index}];`,
    ...checksOf(item, { code: element, path: `${path}[\${${index}}]`, depth: depth + 1, variable: "violation" }),
    "}",
    ...(limit ? [`if (jsonBytes(${code}) > ${limit}) return over(${pathCode(path)}, ${limit}, "bytes of JSON");`] : []),
    `size.fixed += 1 + (${code}.length || 1);`,
  ];
}

function entryChecks({ key: keyCeiling, item }: MapType, { code, path, depth }: Subject): string[] {
  const [key, element] = [`key${depth || ""}`, `item${depth || ""}`];
  const limit = ceilingCode(keyCeiling);
  return [
    `for (const [${key}, ${element}] of Object.entries(${code})) {`,
    `if (${key}.length > ${limit}) return over(${pathCode(path)}, ${limit}, "characters in a key");`,
    ...checksOf(item, { code: element, path: `${path}.\${${key}}`, depth: depth + 1, variable: "violation" }),
    `size.addText(${key});`,
    "}",
    `size.fixed += 1 + (2 * countFields(${code}) || 1);`,
  ];
}

function delegate(call: string, { path, variable }: Subject): string[] {
  return [`const ${variable} = ${call};`, `if (${variable}) return within(${pathCode(path)}, ${variable});`];
}

/** A tag says which shape is meant, so the violation can name the wrong field in it. */
function taggedChecks(options: Type[], subject: Subject): string[] | undefined {
  const tag = tagOf(options);
  if (!tag) return undefined;
  const { code, path } = subject;
  const tagValue = accessCode(code, [tag.field]);
  const choices = literal(`one of ${tag.cases.map(({ value }) => value).join(", ")}`);
  return [
    `if (!isObject<${literal(tag.field)}>(${code})) return expected(${pathCode(path)}, "an object", ${code});`,
    `switch (${tagValue}) {`,
    ...tag.cases.flatMap(({ value, shape }) => [
      `case ${literal(value)}: {`,
      ...delegate(`check${shape.name}(${code}, size)`, { ...subject, variable: "violation" }),
      "break; }",
    ]),
    `default: return expected(${pathCode(`${path}.${quotedText(tag.field)}`)}, ${choices}, ${tagValue});`,
    "}",
  ];
}

function pathCode(path: string): string {
  return /[[.]\$\{/.test(path) ? `\`${path}\`` : `"${path}"`;
}
