import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "chai";
import { execa } from "execa";
import { PI, runPi } from "../support/pi.js";
import { tourWorkspace } from "../support/tour.js";
import { cleanEnv, folderWith, writeFiles } from "../support/workspace.js";
import { inProject, outsideEnv, packTarball } from "./support.js";

// These install from the registry, so they are no part of `npm test`. The git ones see the last commit.

const DOWNSTREAM = `import { createClient, type ToolOutput } from "soffit";
import { contracts, DiscoverCandidateFilesOutputSchemaV1 } from "soffit/contracts/v1";
import type { Static } from "@sinclair/typebox";

const client = createClient();
const dto = await client.call("discover_candidate_files", { queries: [{ pattern: "door", mode: "literal" }] });
// @ts-expect-error only a failure has an error
dto.error;
export const paths: string[] = dto.ok ? dto.observation.candidates.map(({ path }) => path) : [dto.error.code];
export const fromSchema: Static<typeof DiscoverCandidateFilesOutputSchemaV1> = dto;
// @ts-expect-error arguments are typed by the tool's name
await client.call("unity_docs_search", { queries: [] });

const unknown: unknown = dto;
export const narrowed: ToolOutput<"unity_docs_show"> | undefined = contracts.unity_docs_show.check(unknown) ? unknown : undefined;
`;

async function expectCommandWorks(command: string): Promise<void> {
  const { workspace, home, calls } = tourWorkspace();
  const options = { cwd: workspace, env: cleanEnv({ HOME: home }), extendEnv: false, reject: false };
  for (const { name, arguments: args, ok } of calls) {
    const { stdout, stderr } = await execa(command, ["call", name, JSON.stringify(args)], options);
    expect(stdout, stderr).to.include(`"ok":${ok}`);
  }
  expect((await execa(command, ["find", "unlockDoor"], options)).stdout).to.include("src/door.ts");
}

describe("the package, outside the checkout", () => {
  const shelf = folderWith();
  const tarball = join(shelf, "soffit.tgz");
  const repository = join(shelf, "owner/soffit");

  before(async () => {
    await packTarball(shelf);
    await inProject`git clone --bare . ${repository}`;
  });

  it("holds no test or TypeBox", async () => {
    const files = (await execa({ lines: true })`tar -tzf ${tarball}`).stdout;
    expect(files).to.include("package/dist/adapters/soffit/pi/extension.js");
    expect(
      files.filter((file) => /^package\/test\/|\.test\.|fixtures\.|node_modules|typebox/i.test(file)),
    ).to.deep.equal([]);
  });

  it("passes publint and are-the-types-wrong", async () => {
    expect(await inProject`publint --strict ${tarball}`).to.include({ exitCode: 0 });
    expect(await inProject`attw ${tarball} --profile esm-only`).to.include({ exitCode: 0 });
  });

  for (const [origin, source] of [
    ["a tarball", tarball],
    ["a git URL", `git+${pathToFileURL(repository)}`],
  ]) {
    it(`installs with npm from ${origin}, for the command, the SDK and a strict compiler`, async () => {
      const app = folderWith({ "package.json": '{"type":"module"}', "app.ts": DOWNSTREAM });
      const inApp = execa({ cwd: app, env: outsideEnv, extendEnv: false });
      await inApp`npm install ${source} @types/node@20`;
      await expectCommandWorks(join(app, "node_modules/.bin/soffit"));

      const compilerOptions = {
        strict: true,
        exactOptionalPropertyTypes: true,
        module: "nodenext",
        target: "es2022",
        types: ["node"],
      };
      writeFiles(app, { "tsconfig.json": JSON.stringify({ compilerOptions }), "door.txt": "door\n" });
      await inProject`tsc -p ${app}`;
      const { stdout } =
        await inApp`node --input-type module -e ${'console.log((await import("./app.js")).paths.join())'}`;
      expect(stdout).to.include("door.txt");
    });
  }

  // Pi clones no file URL, so git is told where this one really is.
  const redirect = {
    GIT_CONFIG_COUNT: "1",
    GIT_CONFIG_KEY_0: `url.${pathToFileURL(shelf)}/.insteadOf`,
    GIT_CONFIG_VALUE_0: "https://localhost/",
  };
  for (const [origin, source, command] of [
    ["a tarball", `npm:soffit@file:${tarball}`, "npm/node_modules/.bin/soffit"],
    ["a git URL", "https://localhost/owner/soffit", "git/localhost/owner/soffit/dist/bundle/soffit.cjs"],
  ]) {
    it(`installs with pi from ${origin}, and works there without its peers`, async () => {
      const agentDir = folderWith();
      const env = { ...outsideEnv, ...redirect, PI_CODING_AGENT_DIR: agentDir };
      await execa({ cwd: folderWith(), env, extendEnv: false })`node ${PI} install ${source}`;
      expect(
        existsSync(join(agentDir, command.replace(/(node_modules|dist).*/, "node_modules/@sinclair/typebox"))),
      ).to.equal(false);

      const { workspace, home, calls } = tourWorkspace();
      const run = await runPi({
        cwd: workspace,
        env: { HOME: home },
        agentDir,
        extensions: [],
        turns: calls,
        tools: calls.map(({ name }) => name),
      });
      expect(run.calls.map(({ result }) => result.structuredContent?.ok)).to.deep.equal(calls.map(({ ok }) => ok));
      await expectCommandWorks(join(agentDir, command));
    });
  }
});
