import { camelCase } from "change-case";
import { type BoundCase, boundCases } from "../fixtures/bounds.js";
import { type CheckCase, outputCases, shapeCases } from "../fixtures/checks.js";
import { type FitCase, fitCases } from "../fixtures/fits.js";
import { leastFields, variableOf } from "../fixtures/sample.js";
import type { Contract } from "../model.js";
import { heldFirst, isRecursive } from "../recursion.js";
import { literal, objectCode } from "../source-text.js";
import { outputShapes, splitField } from "../walk.js";
import { constant, typescriptFile } from "./typescript.js";

type Groups = (readonly [subject: string, cases: string[]])[];

/** The cases are data, with every ceiling as a plain number, so that other suites can put them to other validators. */
export function emitFixtures({ source, shapes, operations }: Contract): string {
  const split = operations.flatMap(({ success }) => splitField(success) ?? []);
  const checks: Groups = [
    ...operations.map((one) => [`check${one.typeName}Output`, outputCases(one).map(checkCode)] as const),
    ...shapes.map((shape) => [`check${shape.name}`, shapeCases(shape).map(checkCode)] as const),
  ];
  const bounds: Groups = outputShapes(operations).map((shape) => [
    `bound${shape.name}`,
    boundCases(shape, split).map(boundCode),
  ]);
  const fits: Groups = operations.map((operation) => [camelCase(operation.name), fitCases(operation).map(fitCode)]);
  const helpers = ["accepts", "bounds", "dense", "entries", "fits", "list", "nest", "refuses", "text"];
  return typescriptFile(source, { "../../support/tests/fixture.js": helpers }, [
    ...heldFirst(shapes)
      .filter((shape) => !isRecursive(shape))
      .map((shape) => constant({ name: variableOf(shape), local: true, value: leastFields(shape).code })),
    constant({ name: "checkFixtures", doc: "The cases of each validator.", value: groupsCode(checks) }),
    constant({ name: "boundFixtures", doc: "The cases of each bounder that cuts.", value: groupsCode(bounds) }),
    constant({ name: "fitFixtures", doc: "The cases of each operation's budget and pages.", value: groupsCode(fits) }),
  ]);
}

export function emitTests({ source, name, operations }: Contract): string {
  const runners = ["runBoundFixture", "runCheckFixture", "runFitFixture"];
  const imports = {
    "../../support/tests/describe.js": ["describe", "describeEach", "describeReport", ...runners],
    "../bounders.js": ["* as bounders"],
    "../operations.js": ["* as operations"],
    "../validators.js": ["* as validators"],
    "./fixtures.js": ["boundFixtures", "checkFixtures", "fitFixtures"],
  };
  const ofOperations = [
    "describeEach(bounders, boundFixtures, runBoundFixture);",
    "describeEach(operations, fitFixtures, runFitFixture);",
    ...operations.map(
      ({ name: tool, report }) =>
        `describeReport(operations.${camelCase(tool)}, ${literal(report.map(({ ceiling }) => ceiling.max))});`,
    ),
  ];
  const suites = [
    "describeEach(validators, checkFixtures, runCheckFixture);",
    ...(operations.length > 0 ? ofOperations : []),
  ];
  return typescriptFile(source, imports, [
    `describe(${literal(`the ${name} contract`)}, () => {\n${suites.join("\n")}\n});`,
  ]);
}

function groupsCode(groups: Groups): string {
  const filled = groups.filter(([, cases]) => cases.length > 0);
  return objectCode(Object.fromEntries(filled.map(([name, cases]) => [name, `[${cases.join(", ")}]`])));
}

function checkCode({ name, sample, violation }: CheckCase): string {
  if (!violation) return `accepts(${literal(name)}, ${sample.code})`;
  const { path, rule, limit } = violation;
  return `refuses(${literal(name)}, ${sample.code}, ${literal(path)}, ${literal(rule)}${limit === undefined ? "" : `, ${limit}`})`;
}

function boundCode({ name, facts, holds }: BoundCase): string {
  return `bounds(${literal(name)}, ${facts.code}, ${holds.map(([path, code]) => `[${literal(path)}, ${code}]`).join(", ")})`;
}

function fitCode({ name, facts, pages }: FitCase): string {
  return `fits(${[literal(name), facts.code, ...(pages ? [literal(pages)] : [])].join(", ")})`;
}
