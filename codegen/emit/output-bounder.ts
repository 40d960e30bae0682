import { camelCase } from "change-case";
import type { Field, ListType, Operation, Path, Shape, Tally } from "../model.js";
import { fieldsAlong, shapesIn, tallyPaths } from "../walk.js";
import { addCode, boundCall, countRecords } from "./bounder-parts.js";
import { conditionsOf, mayLack, type Variant, variantsHolding } from "./dto-paths.js";
import { accessCode, ceilingCode, guarded } from "../source-text.js";
import { pagingConstant, pagingName } from "./paging.js";
import { functionOf, type Statement } from "./typescript.js";

/** The bounder of a whole DTO: each shape's cuts, then the tallies, then shedding to the byte budget. */
export function outputBounder(operation: Operation): Statement[] {
  const { name, typeName, success, failure, paged } = operation;
  const output = `${typeName}Output`;
  const facts = { name: "facts", type: output };
  const args = { name: "args", type: "object", initializer: "{}" };
  const cutting = [
    "const cuts = new Cuts(args);",
    `const dto = facts.ok ? ${boundCall(success, "facts")} : ${boundCall(failure, "facts")};`,
    ...tallyCode(operation, "clipped", "cuts.clipped"),
    ...tallyCode(operation, "omitted", "cuts.omitted"),
  ];
  const lists = operation.shed.flatMap((path, index) => shedCode(operation, path, index));
  const shedding =
    lists.length > 0 ? ["", `const check = dto.ok ? check${success.name} : check${failure.name};`, ...lists] : [];
  const doc = `Cuts the facts of \`${name}\` to their ceilings and the byte budget, and records each cut.`;
  const declaration = { name: `bound${output}`, doc, returnType: output };
  if (!paged)
    return [functionOf({ ...declaration, parameters: [facts, args], body: [...cutting, ...shedding, "return dto;"] })];

  const sheds = shedding.length > 0;
  return [
    pagingConstant(operation, paged),
    functionOf({
      ...declaration,
      parameters: [facts, args, { name: "accepts", type: `(dto: ${output}) => boolean`, hasQuestionToken: true }],
      body: [
        `const bound = (facts: ${output}, ${sheds ? "" : "_"}mayShed: boolean): ${output} => {`,
        ...cutting,
        ...(sheds ? ["if (!mayShed) return dto;", ...shedding] : []),
        "return dto; };",
        "if (!facts.ok) return bound(facts, true);",
        `return fitPage<${output}>(${pagingName(operation)}, facts, args, { bound, check: check${output}, accepts });`,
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

function shedCode(operation: Operation, path: Path, index: number): string[] {
  const isRepeated = operation.shed.slice(0, index).some((earlier) => earlier.at(-1) === path.at(-1));
  const lists = `${path.at(-1)}Lists${isRepeated ? index + 1 : ""}`;

  const gather = (variant: Variant, shape: Shape, owner: string, [field, ...below]: Field[]): string[] => {
    if (!field) return [];
    const { name, type } = field;
    const [inner = shape] = shapesIn(type);
    const held = `${owner}.${name}`;
    const presence = mayLack(field) ? [held] : [];
    if (type.kind !== "list") return guarded(presence, gather(variant, inner, held, below));
    if (below.length === 0) {
      const count = countCallback(type, shape, tallyCode(operation, "omitted", "1", variant.outcome));
      return guarded(presence, [`${lists}.push(sheddable(${owner}, ${held}, ${count}));`]);
    }
    const element = `${camelCase(inner.name)}Item`;
    return guarded(presence, [`for (const ${element} of ${held}) {`, ...gather(variant, inner, element, below), "}"]);
  };

  return [
    `const ${lists}: Sheddable[] = [];`,
    ...variantsHolding(operation, path).flatMap((variant) =>
      guarded(variant.outcome, gather(variant, variant.shape, "dto", fieldsAlong(variant.shape, path) ?? [])),
    ),
    `shed(dto, check, ${ceilingCode(operation.budget)}, ${lists});`,
    "",
  ];
}

function countCallback(type: ListType, shape: Shape, tallies: string[]): string {
  const flag = type.pool?.flag ? [`${accessCode("owner", type.pool.flag)} = true;`] : [];
  const records = [...countRecords(type, shape, "owner", "items", "1"), ...flag];
  const parameters = type.kept ? "owner, items" : records.length > 0 ? "owner" : "";
  return `(${parameters}) => {\n${[...records, ...tallies].join("\n")}\n}`;
}
