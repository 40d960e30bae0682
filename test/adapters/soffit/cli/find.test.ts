import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { rgPath } from "@vscode/ripgrep";
import { expect } from "chai";
import { soffit } from "../../../support/cli.js";
import { cleanEnv, folderWith, workspaceWith } from "../../../support/workspace.js";

describe("soffit find -l", () => {
  /** Gives the paths that were printed, and how often ripgrep ran. */
  async function list(paths: string[]) {
    const cwd = workspaceWith(Object.fromEntries(paths.map((path) => [path, "door\n"])));
    const bin = folderWith({ rg: `#!/bin/sh\necho >> "$0.runs"\nexec "${rgPath}" "$@"\n` });
    chmodSync(join(bin, "rg"), 0o755);
    const env = cleanEnv({ PI_FILE_DISCOVERY_RG_PATH: join(bin, "rg") });
    const { stdout } = await soffit(["find", "-l", "door"], { cwd, env });
    return { printed: stdout.split("\n"), runs: readFileSync(join(bin, "rg.runs"), "utf8").length };
  }

  it("prints the paths of many pages from one search", async function () {
    if (process.platform === "win32") this.skip();
    const paths = Array.from({ length: 400 }, (_, index) => `${"long-name-".repeat(20)}${1000 + index}.txt`);
    const [few, many] = await Promise.all([list(paths.slice(0, 2)), list(paths)]);
    expect(many).to.deep.equal({ printed: paths, runs: few.runs });
  });
});
