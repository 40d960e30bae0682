import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readSpec, specFilesIn } from "../../codegen/read/spec.js";
import * as samples from "../codegen/specs.js";
import { PROJECT_ROOT } from "../support/workspace.js";

/** A contract's model, its compiled code and its fixtures. */
async function loaded(model, sourceFolder: string, builtFolder: string) {
  const load = (folder: string, file: string) => import(pathToFileURL(join(folder, file)).href);
  const built = (file: string) => load(builtFolder, `${model.name}/${file}.js`);
  const hasTools = model.operations.length > 0;
  const { checkFixtures, boundFixtures } = await load(sourceFolder, `${model.name}/tests/fixtures.js`);
  return {
    model,
    catalog: (await load(builtFolder, "catalog.js")).catalog,
    validators: await built("validators"),
    bounders: hasTools ? await built("bounders") : {},
    schemas: hasTools ? await built("schemas") : {},
    jsonSchema: JSON.parse(readFileSync(join(sourceFolder, model.name, "schema.json"), "utf8")),
    codeOf: (file: string) => readFileSync(join(builtFolder, model.name, `${file}.js`), "utf8"),
    fixtures: checkFixtures,
    boundFixtures,
  };
}

/** The product's contracts that have shapes, and the samples that use the rest of the language. */
export const contracts = await Promise.all([
  ...readSpec(specFilesIn(join(PROJECT_ROOT, "spec")))
    .filter(({ shapes }) => shapes.length > 0)
    .map((model) => loaded(model, join(PROJECT_ROOT, "generated"), join(PROJECT_ROOT, "dist/generated"))),
  ...samples.models.map((model) => loaded(model, samples.folder, samples.folder)),
]);
