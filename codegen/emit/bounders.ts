import type { Ceiling, Contract, Field, ListType, Shape, TextType, Type } from "../model.js";
import { counterOf, loopsThrough } from "../recursion.js";
import { accessCode, ceilingCode, guarded, isInherited, keyCode, literal } from "../source-text.js";
import { clippedOption, fieldsAt, isCut, outputShapes, splitField, tagOf } from "../walk.js";
import { addCode, boundCall, countRecords, cutsAnything } from "./bounder-parts.js";
import { mayLack } from "./dto-paths.js";
import { outputBounder } from "./output-bounder.js";
import { functionOf, type Statement, typescriptFile } from "./typescript.js";

/** Where a type is written, and what the contract's operations do with that field. */
interface Site {
  owner: Shape;
  field: Field;
  /** An operation's `shed` names it. */
  isShed: boolean;
  /** A page splits it, so clipping it would lose text between pages. */
  isSplit: boolean;
}

export function emitBounders({ source, operations }: Contract): string {
  const shapes = outputShapes(operations).toReversed();
  const outputs = operations.map(({ typeName }) => `${typeName}Output`);
  const imports = {
    "../support/budget.js": ["fitBudget", "type Fitting", "type Sheddable", "sheddable"],
    "../support/cuts.js": ["type Cuts", "mapValues", "unitsOf"],
    "../support/pager.js": ["type Paging"],
    "../support/pages.js": ["fitPage"],
    "./ceilings.js": ["ceilings"],
    "./types.js": [...shapes.map(({ name }) => name), ...outputs].map((name) => `type ${name}`),
    "./validators.js": outputs.map((name) => `check${name}`),
  };
  const shed = operations.flatMap(({ success, shed: paths }) => paths.flatMap((path) => fieldsAt(success, path)));
  const split = operations.flatMap(({ success }) => splitField(success) ?? []);
  const sitesOf = (owner: Shape): Site[] =>
    owner.fields.map((field) => ({ owner, field, isShed: shed.includes(field), isSplit: split.includes(field) }));
  return typescriptFile(source, imports, [
    ...operations.flatMap(outputBounder),
    ...shapes.map((shape) => shapeBounder(shape, sitesOf(shape))),
  ]);
}

function shapeBounder(shape: Shape, sites: Site[]): Statement {
  const { name, fields, depth } = shape;
  const copy = (site: Site): string => boundedCode(site.field.type, accessCode("facts", [site.field.name]), site);
  const required = sites
    .filter(({ field }) => !field.optional)
    .map((site) => `\n${keyCode(site.field.name)}: ${copy(site)}`);
  // To the type checker, every literal has a `constructor` and a `toString`, and they are functions.
  const cast = fields.some((field) => field.optional && isInherited(field.name)) ? ` as unknown as ${name}` : "";
  const start = `{${required.join(",")}}${cast}`;
  const rest = [
    ...sites
      .filter(({ field }) => field.optional)
      .flatMap((site) =>
        guarded(presenceCode(site.field), [`${accessCode("bounded", [site.field.name])} = ${copy(site)};`]),
      ),
    ...sites.flatMap(recordsOf),
    ...(depth ? [`cuts.levels.leave(${literal(counterOf(shape))});`] : []),
  ];
  return functionOf({
    name: `bound${name}`,
    parameters: [
      { name: fields.length > 0 ? "facts" : "_facts", type: name },
      ...(cutsAnything(shape) ? [{ name: "cuts", type: "Cuts" }] : []),
    ],
    returnType: name,
    body: [
      // What lies past the depth and may not be cut is left for the check to refuse.
      ...(depth ? [`if (!cuts.levels.enter(${literal(counterOf(shape))}, ${ceilingCode(depth)})) return facts;`] : []),
      ...(rest.length === 0
        ? [`return ${start};`]
        : [`const bounded: ${name} = ${start};`, ...rest, "return bounded;"]),
    ],
  });
}

function presenceCode({ name }: Field): string[] {
  const isOwn = isInherited(name) ? [`Object.hasOwn(facts, ${literal(name)})`] : [];
  return [...isOwn, `${accessCode("facts", [name])} !== undefined`];
}

/** An expression for the bounded copy of `facts`. */
function boundedCode(type: Type, facts: string, site: Site): string {
  const code = boundedCodeOfKind(type, facts, site);
  return type.nullable && code !== facts ? `${facts} === null ? null : ${code}` : code;
}

function boundedCodeOfKind(type: Type, facts: string, site: Site): string {
  switch (type.kind) {
    case "text":
      if (site.isSplit) return `cuts.whole(${facts})`;
      return isCut(type) ? `cuts.clip(${clipArguments(type, facts, site)})` : facts;
    case "list": {
      const kept = isCut(type) ? keptItemsCode(type, facts, site) : facts;
      const item = boundedCode(type.item, "item", site);
      if (item === "item") return kept === facts ? `[...${facts}]` : kept;
      return `${kept}.map((item) => ${item})`;
    }
    case "map":
      return `mapValues(${facts}, (item) => ${boundedCode(type.item, "item", site)})`;
    case "shape":
      return boundCall(type.shape, facts);
    case "union": {
      const text = clippedOption(type.options);
      if (text) return `typeof ${facts} === "string" ? ${boundedCodeOfKind(text, facts, site)} : ${facts}`;
      const { field = "", cases = [] } = tagOf(type.options) ?? {};
      const branches = cases.map(
        ({ value, shape }) => `${accessCode(facts, [field])} === ${literal(value)} ? ${boundCall(shape, facts)} : `,
      );
      return branches.join("") + facts;
    }
    default:
      return facts;
  }
}

function clipArguments(type: TextType, facts: string, { field, isShed }: Site): string {
  const limit =
    isShed && type === field.type ? `cuts.capped(${limitCode(type)}, ${literal(field.name)})` : limitCode(type);
  return [facts, limit, ...(type.keep ? [literal(type.keep)] : [])].join(", ");
}

function keptItemsCode(type: ListType, facts: string, { owner }: Site): string {
  const atLastLevel = [...new Set(loopsThrough(type, owner).map(counterOf))].map(
    (name) => `cuts.levels.isAtLast(${literal(name)})`,
  );
  const limit = atLastLevel.length > 0 ? `${atLastLevel.join(" || ")} ? 0 : ${limitCode(type)}` : limitCode(type);
  const kept = `cuts.${type.policy}(${facts}, ${limit})`;
  return type.pool ? `cuts.pool(${kept}, ${literal(type.pool.field)}, ${limitCode(type.pool)})` : kept;
}

function limitCode({ ceiling, lowerBy }: { ceiling: Ceiling; lowerBy?: string }): string {
  return lowerBy ? `cuts.lowered(${ceilingCode(ceiling)}, ${literal(lowerBy)})` : ceilingCode(ceiling);
}

/** Statements that say, in the field's flag or counts, what was cut from it. */
function recordsOf(site: Site): string[] {
  const { owner, field } = site;
  const { name, type } = field;
  if (!isCut(type)) return [];
  const [facts, bounded] = [accessCode("facts", [name]), accessCode("bounded", [name])];
  const isShorter = `${bounded}.length < ${facts}.length`;
  const records: string[] = [];
  if (type.kind === "text") {
    if (type.flag) records.push(`${accessCode("bounded", type.flag)} = true;`);
    if (type.omitted)
      records.push(addCode(owner, "bounded", type.omitted, `cuts.gap(${clipArguments(type, facts, site)})`));
    const isText = [facts, bounded].map((value) => `typeof ${value} === "string"`);
    return guarded([...(mayLack(field) ? isText : []), isShorter], records);
  }
  if (type.kind !== "list") return [];
  records.push(...countRecords(type, owner, "bounded", bounded, `${facts}.length - ${bounded}.length`));
  if (type.pool?.flag) {
    const [before, after] = [facts, bounded].map((items) => `unitsOf(${items}, ${literal(type.pool?.field)})`);
    records.push(
      ...guarded([`${isShorter} || ${after} < ${before}`], [`${accessCode("bounded", type.pool.flag)} = true;`]),
    );
  }
  return guarded(mayLack(field) ? [facts, bounded] : [], records);
}
