import { join } from "node:path";
import { expect } from "chai";
import { createClient } from "soffit";
import { readSpec, specFilesIn } from "../../codegen/read/spec.js";
import { tourWorkspace } from "../support/tour.js";
import { cleanEnv, PROJECT_ROOT } from "../support/workspace.js";

const operations = readSpec(specFilesIn(join(PROJECT_ROOT, "spec"))).flatMap((contract) => contract.operations);

/** Takes the tour with `empty` for each optional argument that a call leaves out, as a strict provider makes a model do. */
async function reportsWith(empty: unknown): Promise<string[]> {
  const { workspace, home, calls } = tourWorkspace();
  const client = createClient({ workspaceRoot: workspace, env: cleanEnv({ HOME: home }) });
  const reports = [];
  for (const { name, arguments: args } of calls) {
    const { fields } = operations.find((operation) => operation.name === name).input;
    const unset = Object.fromEntries(fields.filter(({ optional }) => optional).map((field) => [field.name, empty]));
    const { dto, report } = await client.answer(name, { ...unset, ...args });
    reports.push(
      report
        .replaceAll(workspace, "WORKSPACE")
        .replaceAll(home, "HOME")
        .replace(/[\d.]+ ?m?s\b/g, "TIME"),
      dto.queryHash,
    );
  }
  await client.close();
  return reports;
}

describe("an optional argument", () => {
  let omitted;
  before(async () => (omitted = await reportsWith(undefined)));

  for (const empty of [null, "", []]) {
    it(`is unset by ${JSON.stringify(empty)} in every tool`, async () => {
      expect(await reportsWith(empty)).to.deep.equal(omitted);
    });
  }
});
