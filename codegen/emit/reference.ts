import type { Ceiling, Contract, Field, NamedEnum, Operation, Shape } from "../model.js";
import { isCut, isPaged, outputShapes, partsOf, rootShapes, shapesUnder } from "../walk.js";
import { worstCase } from "../worst-case.js";
import { UNIT_NAMES } from "./ceilings.js";
import { cutNotes, figure, pathText, typeText } from "./wording.js";
import { banner, literal, markdownCode as code, markdownText as prose } from "../source-text.js";

const link = (name: string): string => `[${name}](#${name.toLowerCase()})`;
const page = (source: string, blocks: string[]): string =>
  `${[`<!-- ${banner(source)} -->`, ...blocks].filter(Boolean).join("\n\n")}\n`;

function table(heads: string[], rows: string[][]): string {
  if (rows.length === 0) return "";
  return [heads, heads.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

export function emitReferenceIndex(contracts: Contract[]): string {
  const rows = contracts.map(({ name, version, doc, operations }) => [
    `[${name}](${name}/README.md)`,
    String(version),
    prose(doc),
    operations.map((operation) => code(operation.name)).join(", "),
  ]);
  return page("the spec", ["# Contracts", table(["Contract", "Version", "About", "Tools"], rows)]);
}

export function emitReference(contract: Contract): string {
  const { source, name, version, doc, ceilings, enums, shapes, operations } = contract;
  const ownShapes = rootShapes(operations);
  const ceilingRows = ceilings.map((ceiling) => [
    code(ceiling.name),
    `${figure(ceiling.max)} ${UNIT_NAMES[ceiling.unit]}`,
    ceiling.classes.join(", "),
    overflowsOf(ceiling, contract).join(" "),
    prose(ceiling.why ?? ""),
  ]);
  const types = [...shapes.filter((shape) => !ownShapes.includes(shape)).map(shapeSection), ...enums.map(enumSection)];
  return page(source, [
    `# The ${name} contract, version ${version}`,
    prose(doc),
    ...operations.flatMap(operationSection),
    "## Ceilings",
    table(["Ceiling", "Maximum", "Class", "Past it", "Why"], ceilingRows),
    ...(operations.length > 0 ? budgetSection(operations) : []),
    ...(types.length > 0
      ? [
          "## Types",
          "A `?` marks an optional field. Lengths are UTF-16 units. A line or a text is not blank and holds no NUL; a line has no CR or LF either.",
        ]
      : []),
    ...types.sort(([one = ""], [other = ""]) => one.localeCompare(other, "en")).flat(),
  ]);
}

function operationSection({ name, doc, envelope, input, success, failure }: Operation): string[] {
  const afterEnvelope = ({ fields }: Shape): Field[] => fields.slice(Object.keys(envelope).length);
  return [
    `## ${code(name)}`,
    prose(doc),
    fieldTable("Argument", input.fields),
    `Every DTO starts with ${Object.entries(envelope)
      .map(([key, value]) => code(`${key}: ${literal(value)}`))
      .join(", ")}.`,
    fieldTable("On success", afterEnvelope(success)),
    fieldTable("On failure", afterEnvelope(failure)),
  ];
}

function budgetSection(operations: Operation[]): string[] {
  const rows = operations.map((operation) => {
    const { name, budget, shed, paged } = operation;
    const { whole, afterShedding } = worstCase(operation);
    const outcome =
      whole <= budget.max
        ? "Always fits"
        : afterShedding <= budget.max
          ? "May be cut; always fits"
          : afterShedding < whole
            ? "May be cut; may fail"
            : "May fail";
    return [
      code(name),
      figure(budget.max),
      sizeText(whole),
      sizeText(afterShedding),
      [...(paged ? [[paged.name]] : []), ...shed].map(pathText).join(", then "),
      outcome,
    ];
  });
  return [
    "## Byte budgets",
    "Bytes of compact JSON. The worst case has every list full and every string at its ceiling, each unit escaped to six bytes. After what is shed, the longest clipped strings are shortened.",
    table(["Tool", "Budget", "Worst case", "After shedding", "Sheds", "Outcome"], rows),
  ];
}

/** A recursive shape's worst case can have dozens of digits. */
const sizeText = (bytes: number): string => (bytes > 1e12 ? "over a terabyte" : figure(bytes));

function shapeSection({ name, doc = "", open, depth, fields }: Shape): string[] {
  return [
    `### ${name}`,
    `${prose(doc)}${open ? " Other fields are let through." : ""}${depth ? ` Nested at most ${figure(depth.max)} deep.` : ""}`.trim(),
    fieldTable("Field", fields),
  ];
}

function enumSection({ name, values }: NamedEnum): string[] {
  const rows = values.map(({ value, doc = "" }) => [code(value), prose(doc)]);
  return [
    `### ${name}`,
    values.some(({ doc }) => doc) ? table(["Value", "Meaning"], rows) : rows.map(([value]) => value).join(", "),
  ];
}

function fieldTable(head: string, fields: Field[]): string {
  const rows = fields.map(({ name, type, optional, hidden, doc = "", default: fallback }) => [
    code(name + (optional ? "?" : "")),
    typeText(type, link),
    [
      prose(doc),
      fallback === undefined ? "" : `Default: ${code(literal(fallback))}.`,
      ...cutNotes(type),
      hidden && "Not shown to models.",
    ]
      .filter(Boolean)
      .join(" ")
      .trim(),
  ]);
  return table([head, "Type", "Notes"], rows);
}

/** Each thing that can happen past a ceiling, read off the places that use it. */
function overflowsOf(ceiling: Ceiling, { shapes, operations }: Contract): string[] {
  const inputs = shapesUnder(operations.map(({ input }) => input));
  const outputs = outputShapes(operations);
  const inFields = shapes.flatMap((shape) =>
    shape.fields
      .flatMap(({ type }) => partsOf(type))
      .flatMap((type) => {
        const limits = [...Object.values(type), type.kind === "list" && type.pool?.ceiling];
        if (!limits.includes(ceiling)) return [];
        if (isPaged(type)) return "The rest is on the next page.";
        if (type.kind === "list" && isCut(type) && type.ceiling === ceiling)
          return `The ${type.policy === "ends" ? "first and last" : type.policy} stay; the rest are counted.`;
        if (isCut(type)) return "Clipped, and flagged or counted.";
        if (outputs.includes(shape)) return type.kind === "number" ? [] : "Never cut: the call fails.";
        return inputs.includes(shape) ? "Refused as an argument." : "Refused when read.";
      }),
  );
  const inOperations = operations.flatMap(({ budget, report, response, deadline }) => [
    ...(budget === ceiling ? ["What may be cut gives way; if that is not enough, the call fails."] : []),
    ...(report.some((cut) => cut.ceiling === ceiling) ? ["The report is cut, and says so."] : []),
    ...(response === ceiling ? ["A bounded failure replaces the response."] : []),
    ...(deadline === ceiling ? ["The call is stopped and fails."] : []),
  ]);
  const inDepths = shapes.some(({ depth }) => depth === ceiling)
    ? ["A list that may be cut is emptied and counted; anything else is refused."]
    : [];
  return ceiling.overflow
    ? [prose(ceiling.overflow)]
    : [...new Set([...inFields, ...inDepths, ...inOperations])].sort();
}
