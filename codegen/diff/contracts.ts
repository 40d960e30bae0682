import type { Contract, Operation } from "../model.js";
import { changed, type Difference, maximum, shapeDifferences } from "./types.js";

export interface ContractChange {
  path: string;
  what: string;
  /** Whose programs can stop working: those that send arguments, or those that read DTOs. */
  breaks?: "callers" | "readers";
}

export interface ContractDiff {
  name: string;
  versions: [before: number | undefined, after: number | undefined];
  changes: ContractChange[];
  /** Something breaks, and the version does not say so. */
  needsBump: boolean;
}

/** The contracts that differ, and how. */
export function diffContracts(before: Contract[], after: Contract[]): ContractDiff[] {
  const diffs = paired(before, after).map(([name, was, is]): ContractDiff => {
    const changes = [
      ...paired(was?.ceilings, is?.ceilings).flatMap(([ceiling, old, current]) =>
        changed(
          old && `${old.max} ${old.unit}`,
          current && `${current.max} ${current.unit}`,
          `ceilings.${ceiling}`,
          "maximum",
          "none",
        ),
      ),
      ...paired(was?.operations, is?.operations).flatMap((pair) => operationChanges(...pair)),
    ];
    const isBumped = (is?.version ?? 0) > (was?.version ?? 0);
    return {
      name,
      versions: [was?.version, is?.version],
      changes,
      needsBump: !isBumped && changes.some((change) => "breaks" in change),
    };
  });
  return diffs.filter(({ changes, versions }) => changes.length > 0 || versions[0] !== versions[1]);
}

function operationChanges(name: string, before: Operation | undefined, after: Operation | undefined): ContractChange[] {
  if (!before) return [{ path: name, what: "added" }];
  if (!after) return [{ path: name, what: "removed", breaks: "callers" }];
  const sent = shapeDifferences(before.input, after.input, `${name} input`);
  const received = [
    ...shapeDifferences(before.success, after.success, `${name} result`),
    ...shapeDifferences(before.failure, after.failure, `${name} failure`),
    ...maximum(before.budget.max, after.budget.max, name, "byte budget"),
    ...maximum(before.response?.max, after.response?.max, name, "response ceiling"),
    ...maximum(before.report[0]?.ceiling.max, after.report[0]?.ceiling.max, name, "report ceiling"),
    ...changed(before.shed.join(" "), after.shed.join(" "), name, "shedding", "none"),
  ];
  // What was valid to send must stay valid, and what is received must be nothing new.
  return [...sent.map(judged("narrows", "callers")), ...received.map(judged("widens", "readers"))];
}

function judged(
  harmful: Difference["effect"],
  breaks: ContractChange["breaks"],
): (difference: Difference) => ContractChange {
  return ({ path, what, effect }) =>
    effect === harmful || effect === "replaces" ? { path, what, breaks } : { path, what };
}

function paired<Item extends { name: string }>(
  before: Item[] = [],
  after: Item[] = [],
): [string, Item | undefined, Item | undefined][] {
  const names = new Set([...before, ...after].map(({ name }) => name));
  return [...names].map((name) => [
    name,
    before.find((item) => item.name === name),
    after.find((item) => item.name === name),
  ]);
}

export function formatDiffs(diffs: ContractDiff[]): string {
  const sections = diffs.map(({ name, versions: [before, after], changes, needsBump }) =>
    [
      `${name}, version ${before === after ? after : `${before ?? "none"} → ${after ?? "none"}`}`,
      ...changes.map(
        ({ path, what, breaks }) => `  ${(breaks ? `breaks ${breaks}` : "compatible").padEnd(14)}  ${path}: ${what}`,
      ),
      ...(needsBump
        ? [`  error: this is a breaking change. Undo it, or raise \`version\` in the spec of ${name}.`]
        : []),
    ].join("\n"),
  );
  return sections.join("\n\n") || "No contract changed.";
}
