import { camelCase } from "change-case";
import type { ListType, Operation, Path, Shape, Tally, Type } from "../model.js";
import { accessCode, ceilingCode, guarded, literal } from "../source-text.js";
import { fieldsAt, isCut, tagOf, tallyPaths } from "../walk.js";
import { addCode, boundCall, countRecords } from "./bounder-parts.js";
import { conditionsOf, mayLack, variantsHolding } from "./dto-paths.js";
import { pagingConstant, pagingName } from "./paging.js";
import { constant, functionOf, type Statement } from "./typescript.js";

/** The bounder of a whole DTO: each shape's cuts, then the tallies, then shedding to the byte budget. */
export function outputBounder(operation: Operation): Statement[] {
  const { name, typeName, success, failure, budget, shed, paged } = operation;
  const output = `${typeName}Output`;
  const fitting = `${camelCase(name)}Fitting`;
  const members = [
    `budget: ${ceilingCode(budget)},`,
    `check: check${output},`,
    "cut(facts, cuts) {",
    `const dto = facts.ok ? ${boundCall(success, "facts")} : ${boundCall(failure, "facts")};`,
    ...tallyCode(operation, "clipped", "cuts.clipped"),
    ...tallyCode(operation, "omitted", "cuts.omitted"),
    "return dto; },",
    `shed: [${shed.flatMap((path) => shedSteps(operation, path)).join(", ")}],`,
  ];
  const withinBudget = `fitBudget(${fitting}, facts, args)`;
  return [
    constant({ name: fitting, local: true, type: `Fitting<${output}>`, value: `{\n${members.join("\n")}\n}` }),
    ...(paged ? [pagingConstant(operation, paged)] : []),
    functionOf({
      name: `bound${output}`,
      doc: `Cuts the facts of \`${name}\` to their ceilings and the byte budget, and records each cut.`,
      parameters: [
        { name: "facts", type: output },
        { name: "args", type: "object", initializer: "{}" },
        ...(paged ? [{ name: "accepts", type: `(dto: ${output}) => boolean`, hasQuestionToken: true }] : []),
      ],
      returnType: output,
      body: [
        paged
          ? `return facts.ok ? fitPage(${pagingName(operation)}, ${fitting}, facts, args, accepts) : ${withinBudget};`
          : `return ${withinBudget};`,
      ],
    }),
  ];
}

/** Statements that add `amount` to a tally. `known` is what the code around them has already tested. */
function tallyCode(operation: Operation, tally: Tally, amount: string, known: string[] = []): string[] {
  const paths = new Map(
    [operation.success, operation.failure]
      .flatMap((shape) => tallyPaths(shape, tally))
      .map((path) => [path.join(), path]),
  );
  return [...paths.values()].flatMap((path) =>
    variantsHolding(operation, path)
      .filter(({ outcome }) => known.length === 0 || outcome.every((condition) => known.includes(condition)))
      .flatMap((variant) => {
        const conditions = conditionsOf(variant, path).filter((condition) => !known.includes(condition));
        return guarded(conditions, [addCode(variant.shape, "dto", path, amount)]);
      }),
  );
}

/** A function that finds the lists at `path`, and the field's name if there are strings. A union can hold both. */
function shedSteps(operation: Operation, path: Path): string[] {
  const finders = variantsHolding(operation, path).flatMap(({ shape, outcome }) => {
    const tallies = tallyCode(operation, "omitted", "1", outcome);
    return guarded(outcome, listsInShape(shape, "dto", path, tallies));
  });
  const hasText = fieldsAt(operation.success, path).some(({ type }) => type.kind === "text");
  return [
    ...(finders.length > 0
      ? [`(dto) => {\nconst lists: Sheddable[] = [];\n${finders.join("\n")}\nreturn lists;\n}`]
      : []),
    ...(hasText ? [literal(path.at(-1))] : []),
  ];
}

/** Statements that add to `lists` each list at `path` in `owner`. */
function listsInShape(shape: Shape, owner: string, [name, ...below]: Path, tallies: string[]): string[] {
  const field = shape.fields.find((candidate) => candidate.name === name);
  if (!field) return [];
  const { type } = field;
  const held = accessCode(owner, [field.name]);
  const presence = mayLack(field) ? [held] : [];
  if (below.length > 0) return guarded(presence, listsBelow(type, held, below, tallies));
  if (type.kind !== "list" || !isCut(type)) return [];
  const list = `sheddable(${owner}, ${held}, ${literal(type.policy)}, ${countCallback(type, shape, tallies)})`;
  return guarded(presence, [`lists.push(${list});`]);
}

function listsBelow(type: Type, value: string, path: Path, tallies: string[]): string[] {
  if (type.kind === "shape") return listsInShape(type.shape, value, path, tallies);
  if (type.kind === "union") {
    const { field = "", cases = [] } = tagOf(type.options) ?? {};
    return cases.flatMap(({ value: tag, shape }) =>
      guarded([`${accessCode(value, [field])} === ${literal(tag)}`], listsInShape(shape, value, path, tallies)),
    );
  }
  if (type.kind !== "list") return [];
  const outer = /^item(\d*)/.exec(value);
  const item = outer ? `item${Number(outer[1] || 1) + 1}` : "item";
  const inner = guarded(type.item.nullable ? [item] : [], listsBelow(type.item, item, path, tallies));
  return inner.length > 0 ? [`for (const ${item} of ${value}) {`, ...inner, "}"] : [];
}

function countCallback(type: ListType, shape: Shape, tallies: string[]): string {
  const flag = type.pool?.flag ? [`${accessCode("owner", type.pool.flag)} = true;`] : [];
  const records = [...countRecords(type, shape, "owner", "items", "1"), ...flag];
  const parameters = type.kept ? "owner, items" : records.length > 0 ? "owner" : "";
  return `(${parameters}) => {\n${[...records, ...tallies].join("\n")}\n}`;
}
