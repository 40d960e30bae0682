import { camelCase } from "change-case";
import type { Contract, Operation, Path, Shape } from "../model.js";
import { conditionsOf, variantsHolding } from "./dto-paths.js";
import { accessCode, ceilingCode, guarded, isInherited, literal, objectCode } from "../source-text.js";
import { pagingName } from "./paging.js";
import { constant, typescriptFile } from "./typescript.js";

export function emitOperations({ source, operations }: Contract): string {
  const names = (make: (typeName: string) => string[]): string[] =>
    operations.flatMap(({ typeName }) => make(typeName));
  const imports = {
    "../support/operation.js": ["type Operation"],
    "../support/pages.js": ["checkCursor"],
    "./bounders.js": [...names((name) => [`bound${name}Output`]), ...operations.map(pagingName)],
    "./ceilings.js": ["ceilings"],
    "./listings.js": ["* as listings"],
    "./unset.js": names((name) => [`dropUnsetIn${name}Input`]),
    "./types.js": names((name) => [`type ${name}Types`]),
    "./validators.js": names((name) => [`check${name}Input`, `check${name}Output`]),
  };
  return typescriptFile(source, imports, [
    constant({ name: "failureCodes", local: true, value: `${literal(operations[0]?.failureCodes)} as const` }),
    ...operations.map((operation) =>
      constant({
        name: camelCase(operation.name),
        type: `Operation<${operation.typeName}Types>`,
        value: operationCode(operation),
      }),
    ),
  ]);
}

function operationCode(operation: Operation): string {
  const { name, typeName, envelope, input, deadline, response } = operation;
  const report = operation.report.map(({ ceiling, keep, flag }) =>
    objectCode({
      max: ceilingCode(ceiling),
      unit: literal(ceiling.unit),
      keep: keep && literal(keep),
      flag: flag && flagCode(operation, flag),
    }),
  );
  return objectCode({
    name: literal(name),
    listing: `listings.${camelCase(name)}`,
    envelope: literal(envelope),
    defaults: defaultsCode(input),
    failureCodes: "failureCodes",
    deadlineMs: deadline && `${ceilingCode(deadline)}${deadline.unit === "seconds" ? " * 1000" : ""}`,
    report: `[${report.join(", ")}]`,
    responseBytes: response && ceilingCode(response),
    dropUnset: `dropUnsetIn${typeName}Input`,
    checkInput: `check${typeName}Input`,
    checkCursor: operation.paged && `(args) => checkCursor(${pagingName(operation)}, args)`,
    bound: `bound${typeName}Output`,
    checkOutput: `check${typeName}Output`,
  });
}

function defaultsCode({ fields }: Shape): string {
  const defaults = literal(Object.fromEntries(fields.map((field) => [field.name, field.default])));
  // To the type checker, every literal has a `constructor` and a `toString`, and they are functions.
  return fields.some(({ name }) => isInherited(name)) ? `${defaults} as never` : defaults;
}

function flagCode(operation: Operation, flag: Path): string {
  const statements = variantsHolding(operation, flag).flatMap((variant) =>
    guarded(conditionsOf(variant, flag), [`${accessCode("dto", flag)} = true;`]),
  );
  return `(dto) => {\n${statements.join("\n")}\n}`;
}
