import type { Contract, Operation } from "../model.js";
import { rootShapes, shapesUnder } from "../walk.js";
import { BOTH, ceilingEdits, changed, type Edit, paired, type Party } from "./edits.js";
import { shapeEdits } from "./types.js";

export interface ContractDiff {
  name: string;
  versions: [before: number | undefined, after: number | undefined];
  edits: Edit[];
  /** Something breaks, and the version does not say so. */
  needsBump: boolean;
}

const nameOf = ({ name }: { name: string }): string => name;

/** The contracts that differ, and how. */
export function diffContracts(before: Contract[], after: Contract[]): ContractDiff[] {
  const diffs = paired(before, after, nameOf).map(([name, was, is]): ContractDiff => {
    const edits = was && is ? contractEdits(was, is) : presence(name, is, was?.operations.length ? ["callers"] : []);
    const isBumped = (is?.version ?? 0) > (was?.version ?? 0);
    const needsBump = !isBumped && edits.some(({ breaks }) => breaks.length > 0);
    return { name, versions: [was?.version, is?.version], edits, needsBump };
  });
  return diffs.filter(({ edits, versions }) => edits.length > 0 || versions[0] !== versions[1]);
}

function contractEdits(before: Contract, after: Contract): Edit[] {
  const [was, is] = [before, after].map(({ ceilings }) => ceilings.filter(({ isBuiltIn }) => !isBuiltIn));
  return eachOnce([
    ...paired(was, is, nameOf).flatMap(([ceiling, old, current]) =>
      old && current ? ceilingEdits(old, current, ceiling, []) : presence(`ceilings.${ceiling}`, current, []),
    ),
    ...paired(before.operations, after.operations, nameOf).flatMap((pair) => operationEdits(...pair)),
    ...fileEdits(before, after),
  ]);
}

function presence(origin: string, after: unknown, breaks: Party[]): Edit[] {
  return [after ? { origin, what: "added", breaks: [] } : { origin, what: "removed", breaks }];
}

const breakingOnly = (party: Party, edits: Edit[]): Edit[] =>
  edits.map((edit) => ({ ...edit, breaks: edit.breaks.filter((broken) => broken === party) }));

function operationEdits(name: string, before: Operation | undefined, after: Operation | undefined): Edit[] {
  if (!before || !after) return presence(name, after, ["callers"]);
  const [wasShed, isShed] = [before, after].map(({ shed }) => `[${shed.map((path) => path.join(".")).join(", ")}]`);
  return [
    ...breakingOnly("callers", shapeEdits(before.input, after.input)),
    ...breakingOnly("readers", [
      ...shapeEdits(before.success, after.success),
      ...shapeEdits(before.failure, after.failure),
    ]),
    ...ceilingEdits(before.budget, after.budget, `${name}.budget`, ["readers"]),
    ...ceilingEdits(before.response, after.response, `${name}.response`, ["readers"]),
    ...ceilingEdits(before.report[0]?.ceiling, after.report[0]?.ceiling, `${name}.report`, []),
    ...ceilingEdits(before.deadline, after.deadline, `${name}.deadline`, []),
    ...changed(wasShed, isShed, name, "shed"),
    ...changed(before.readOnly, after.readOnly, name, "readOnly"),
    ...changed(before.openWorld, after.openWorld, name, "openWorld"),
  ];
}

/**
 * A shape that no tool uses describes a file or a message, and whoever writes one is its caller.
 * A new field passes even if it is required, since the spec does not say whether only our own code writes the shape.
 */
function fileEdits(before: Contract, after: Contract): Edit[] {
  const [was, is] = [before, after].map(({ shapes, operations }) => {
    const used = shapesUnder(rootShapes(operations));
    // A shape that a tool only extends is used too, through its fields.
    const origins = new Set(used.flatMap(({ fields }) => fields.map(({ origin }) => origin)));
    return shapes.filter(({ fields }) => fields.some(({ origin }) => !origins.has(origin)));
  });
  const edits = paired(was, is, nameOf).flatMap(([, old, current]) => (old && current ? shapeEdits(old, current) : []));
  return breakingOnly("callers", edits).map((edit) => (edit.what === "added" ? { ...edit, breaks: [] } : edit));
}

/** Each edit once, with all whom it breaks in any of its uses. */
function eachOnce(edits: Edit[]): Edit[] {
  const byText = new Map<string, Edit>();
  for (const edit of edits) {
    const text = `${edit.origin}: ${edit.what}`;
    const broken = [...(byText.get(text)?.breaks ?? []), ...edit.breaks];
    byText.set(text, { ...edit, breaks: BOTH.filter((party) => broken.includes(party)) });
  }
  return [...byText.values()];
}

export function formatDiffs(diffs: ContractDiff[]): string {
  const verdictOf = ({ breaks }: Edit): string =>
    breaks.length === 0 ? "compatible" : `breaks ${breaks.length === 1 ? breaks[0] : "both"}`;
  const sections = diffs.map(({ name, versions: [before, after], edits, needsBump }) =>
    [
      `${name}, version ${before === after ? after : `${before ?? "none"} → ${after ?? "none"}`}`,
      ...edits.map((edit) => `  ${verdictOf(edit).padEnd(14)}  ${edit.origin}: ${edit.what}`),
      ...(needsBump
        ? [`  error: this is a breaking change. Undo it, or raise \`version\` in the spec of ${name}.`]
        : []),
    ].join("\n"),
  );
  return sections.join("\n\n") || "No contract changed.";
}
