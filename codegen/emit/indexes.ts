import { camelCase, pascalCase } from "change-case";
import type { Contract } from "../model.js";
import { keyCode, objectCode } from "../source-text.js";
import { constant, type Imports, interfaceOf, type Member, typescriptFile } from "./typescript.js";

const SOURCE = "the spec";

/** Every tool's types and listing, by name. Loads no validator and no TypeBox. */
export function emitCatalog(contracts: Contract[]): string {
  const imports: Imports = {};
  const types: Member[] = [];
  const listings: Record<string, string> = {};
  for (const { name: folder, operations } of contracts) {
    imports[`./${folder}/listings.js`] = operations.map(({ name }) => camelCase(name));
    imports[`./${folder}/types.js`] = operations.map(({ typeName }) => `type ${typeName}Types`);
    for (const { name, typeName } of operations) {
      types.push({ name: keyCode(name), type: `${typeName}Types` });
      listings[name] = camelCase(name);
    }
  }
  return typescriptFile(SOURCE, { ...imports, "./support/operation.js": ["type ToolListing"] }, [
    interfaceOf({ name: "Tools", doc: "The types of each tool, by its name.", members: types }),
    constant({ name: "catalog", type: "Readonly<Record<keyof Tools, ToolListing>>", value: objectCode(listings) }),
  ]);
}

/** Every operation, by its tool's name. */
export function emitOperationIndex(contracts: Contract[]): string {
  const imports: Imports = {};
  for (const { name: folder, operations } of contracts) {
    imports[`./${folder}/operations.js`] = operations.map(({ name }) => camelCase(name));
  }
  const members = contracts.flatMap(({ operations }) => operations.map(({ name }) => [name, camelCase(name)]));
  return typescriptFile(SOURCE, imports, [
    constant({ name: "operations", value: objectCode(Object.fromEntries(members)) }),
  ]);
}

/** Every contract's types, for the package to export. Shape names repeat across contracts, so each has a namespace. */
export function emitTypeIndex(contracts: Contract[]): string {
  const statements = contracts.flatMap(({ name, operations }) => {
    const names = operations.flatMap(({ typeName }) =>
      ["Input", "Output", "Success", "Failure"].map((suffix) => typeName + suffix),
    );
    return [
      `export type * as ${pascalCase(name)} from "./${name}/types.js";`,
      `export type { ${names.join(", ")} } from "./${name}/types.js";`,
    ];
  });
  return typescriptFile(SOURCE, {}, statements);
}

/** The public contracts: TypeBox schemas, each with the check that also knows the byte budget. */
export function emitContracts(contracts: Contract[]): string {
  const imports: Imports = { "./support/contract.js": ["defineContract"] };
  const exported: string[] = [];
  const members: Record<string, string> = {};
  for (const { name: folder, version, operations } of contracts) {
    const ceilings = `${camelCase(folder)}Ceilings`;
    const schemas = operations.flatMap(({ typeName }) => [`${typeName}InputSchema`, `${typeName}OutputSchema`]);
    imports[`./${folder}/ceilings.js`] = [`ceilings as ${ceilings}`];
    imports[`./${folder}/operations.js`] = operations.map(({ name }) => camelCase(name));
    imports[`./${folder}/schemas.js`] = schemas;
    exported.push(`export { ${schemas.map((schema) => `${schema} as ${schema}V${version}`).join(", ")} };`);
    for (const { name, typeName } of operations) {
      members[name] =
        `defineContract(${camelCase(name)}, ${typeName}InputSchema, ${typeName}OutputSchema, ${ceilings})`;
    }
  }
  return typescriptFile(SOURCE, imports, [
    `export type * from "./types.js";`,
    `export type { Violation } from "./support/violation.js";`,
    ...exported,
    constant({ name: "contracts", doc: "Each tool's contract, by its name.", value: objectCode(members) }),
  ]);
}
