import { camelCase } from "change-case";
import { type BoundCase, boundCases } from "../fixtures/bounds.js";
import { type CheckCase, outputCases, shapeCases } from "../fixtures/checks.js";
import { leastFields, variableOf } from "../fixtures/sample.js";
import type { Contract } from "../model.js";
import { boundedShapes } from "./bounders.js";
import { literal, objectCode } from "../source-text.js";
import { constant, typescriptFile } from "./typescript.js";

/** The cases are data, with every ceiling as a plain number, so that other suites can put them to other validators. */
export function emitFixtures(contract: Contract): string {
  const { source, shapes, operations } = contract;
  const checks = [
    ...operations.map(
      (operation) => [`check${operation.typeName}Output`, outputCases(operation).map(checkCode)] as const,
    ),
    ...shapes.map((shape) => [`check${shape.name}`, shapeCases(shape).map(checkCode)] as const),
  ];
  const bounds = boundedShapes(contract).map(
    (shape) => [`bound${shape.name}`, boundCases(shape).map(boundCode)] as const,
  );
  const helpers = ["accepts", "bounds", "clipped", "dense", "entries", "list", "refuses", "text"];
  return typescriptFile(source, { "../../support/tests/fixture.js": helpers }, [
    ...shapes.map((shape) => constant({ name: variableOf(shape), local: true, value: leastFields(shape).code })),
    constant({ name: "checkFixtures", doc: "The cases of each validator.", value: groupsCode(checks) }),
    constant({ name: "boundFixtures", doc: "The cases of each bounder that cuts.", value: groupsCode(bounds) }),
  ]);
}

export function emitTests({ source, name, operations }: Contract): string {
  const imports = {
    mocha: ["describe"],
    "../../support/tests/describe.js": ["describeBounders", "describeReport", "describeValidators"],
    "../bounders.js": ["* as bounders"],
    "../operations.js": operations.map((operation) => camelCase(operation.name)),
    "../validators.js": ["* as validators"],
    "./fixtures.js": ["boundFixtures", "checkFixtures"],
  };
  const suites = [
    "describeValidators(validators, checkFixtures);",
    ...(operations.length > 0 ? ["describeBounders(bounders, boundFixtures);"] : []),
    ...operations.map(
      (operation) =>
        `describeReport(${camelCase(operation.name)}, ${literal(operation.report.map(({ ceiling }) => ceiling.max))});`,
    ),
  ];
  return typescriptFile(source, imports, [
    `describe(${literal(`the ${name} contract`)}, () => {\n${suites.join("\n")}\n});`,
  ]);
}

function groupsCode(groups: (readonly [string, string[]])[]): string {
  const filled = groups.filter(([, cases]) => cases.length > 0);
  return objectCode(Object.fromEntries(filled.map(([name, cases]) => [name, `[${cases.join(", ")}]`])));
}

function checkCode({ name, sample, violation }: CheckCase): string {
  if (!violation) return `accepts(${literal(name)}, ${sample.code})`;
  const { path, rule, limit } = violation;
  return `refuses(${literal(name)}, ${sample.code}, ${literal(path)}, ${literal(rule)}${limit === undefined ? "" : `, ${limit}`})`;
}

function boundCode({ name, facts, holds }: BoundCase): string {
  return `bounds(${literal(name)}, ${facts.code}, ${objectCode(holds)})`;
}
