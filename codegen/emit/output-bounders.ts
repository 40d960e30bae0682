import { camelCase } from "change-case";
import type { Field, Operation, Path, Shape, Tally } from "../model.js";
import { fieldsAlong, shapesIn, tallyPaths } from "../walk.js";
import { addCode, boundCall, countRecords } from "./bounder-parts.js";
import { accessCode, ceilingCode, guarded } from "./text.js";
import { functionOf, type Statement } from "./typescript.js";

/** The bounder of a whole DTO: each shape's cuts, then the tallies, then shedding to the byte budget. */
export function outputBounders(operation: Operation): Statement[] {
  const { name, typeName, success, failure } = operation;
  const steps = (shape: Shape): string[] => {
    const finishing = [
      ...tallyCode(shape, "clipped", "cuts.clipped"),
      ...tallyCode(shape, "omitted", "cuts.omitted"),
      ...operation.shed.flatMap((path) => shedCode(operation, shape, path)),
    ];
    const bounded = boundCall(shape, "facts");
    return finishing.length === 0 ? [`return ${bounded};`] : [`const dto = ${bounded};`, ...finishing, "return dto;"];
  };
  return [
    functionOf({
      name: `bound${typeName}Output`,
      doc: `Cuts the facts of \`${name}\` to their ceilings and the byte budget, and records each cut.`,
      parameters: [
        { name: "facts", type: `${typeName}Output` },
        { name: "args", type: "object", hasQuestionToken: true },
      ],
      returnType: `${typeName}Output`,
      body: ["const cuts = new Cuts(args);", ...guarded(["!facts.ok"], steps(failure)), "", ...steps(success)],
    }),
  ];
}

/** Conditions under which the shapes on the way to `path` are there. */
export function presenceCode(shape: Shape, owner: string, path: Path): string[] {
  const holders = fieldsAlong(shape, path)?.slice(0, -1) ?? [];
  return holders.flatMap((field, index) => (mayLack(field) ? accessCode(owner, path.slice(0, index + 1)) : []));
}

const mayLack = ({ optional, type }: Field): boolean => optional || Boolean(type.nullable);

function tallyCode(shape: Shape, tally: Tally, amount: string): string[] {
  return tallyPaths(shape, tally).flatMap((path) =>
    guarded(presenceCode(shape, "dto", path), [addCode(shape, "dto", path, amount)]),
  );
}

function shedCode({ budget }: Operation, root: Shape, path: Path): string[] {
  const fields = fieldsAlong(root, path);
  if (!fields) return [];
  const lists = `${camelCase(path.join(" "))}Lists`;

  const gather = (shape: Shape, owner: string, [field, ...below]: Field[]): string[] => {
    if (!field) return [];
    const { name, type } = field;
    const [inner = shape] = shapesIn(type);
    const held = `${owner}.${name}`;
    const presence = mayLack(field) ? [held] : [];
    if (type.kind !== "list") return guarded(presence, gather(inner, held, below));
    if (below.length > 0) {
      const element = `${camelCase(inner.name)}Item`;
      return guarded(presence, [`for (const ${element} of ${held}) {`, ...gather(inner, element, below), "}"]);
    }
    const records = [
      ...countRecords(type, shape, "owner", "items", "1"),
      ...(type.pool?.flag ? [`${accessCode("owner", type.pool.flag)} = true;`] : []),
    ];
    const parameters = type.kept ? "owner, items" : records.length > 0 ? "owner" : "";
    const count = `(${parameters}) => {\n${[...records, ...tallyCode(root, "omitted", "1")].join("\n")}\n}`;
    return guarded(presence, [`${lists}.push(sheddable(${owner}, ${held}, ${count}));`]);
  };

  return [
    "",
    `const ${lists}: Sheddable[] = [];`,
    ...gather(root, "dto", fields),
    `shed(dto, check${root.name}, ${ceilingCode(budget)}, ${lists});`,
  ];
}
