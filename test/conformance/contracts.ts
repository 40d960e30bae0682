import { join } from "node:path";
import { readSpec, specFilesIn } from "../../codegen/read/spec.js";
import { PROJECT_ROOT } from "../support/workspace.js";

/** Each contract that has shapes: its model, its built code and its fixtures. */
export const contracts = await Promise.all(
  readSpec(specFilesIn(join(PROJECT_ROOT, "spec")))
    .filter(({ shapes }) => shapes.length > 0)
    .map(async (model) => {
      const built = (file: string) => import(`#generated/${model.name}/${file}.js`);
      const hasTools = model.operations.length > 0;
      return {
        model,
        validators: await built("validators"),
        bounders: hasTools ? await built("bounders") : {},
        schemas: hasTools ? await built("schemas") : {},
        fixtures: (await import(`../../generated/${model.name}/tests/fixtures.js`)).checkFixtures,
      };
    }),
);
