import { expect } from "chai";
import { execa } from "execa";
import { CLI, soffit } from "../../../support/cli.js";
import { isAlive, stalledProgram } from "../../../support/stand-ins.js";
import { cleanEnv, workspaceWith } from "../../../support/workspace.js";

const SEARCH = JSON.stringify({ queries: [{ pattern: "door", mode: "literal" }] });

describe("the soffit command", () => {
  for (const args of [
    [],
    ["fnid"],
    ["call", "no_such_tool"],
    ["call", "unity_docs_info", "{oops"],
    ["mcp", "--port"],
    ["mcp", "--workspace", "${workspaceFolder}"],
  ]) {
    it(`exits with 2 and says why on \`soffit ${args.join(" ")}\``, async () => {
      const { exitCode, stdout, stderr } = await soffit(args);
      expect({ exitCode, stdout }).to.deep.equal({ exitCode: 2, stdout: "" });
      expect(stderr).to.match(/^(error|Usage):/);
    });
  }

  it("takes arguments on standard input as Windows pipes them, and prints no raw control code", async () => {
    const cwd = workspaceWith({ "a.txt": "door \x1b[2J\u009b2J\n" });
    const { exitCode, stdout } = await soffit(["call", "discover_candidate_files", "-"], {
      cwd,
      input: Buffer.from(`\ufeff${SEARCH}\r\n`, "utf16le"),
    });
    expect(exitCode).to.equal(0);
    expect(stdout).to.not.match(/\p{Cc}/u);
    expect(JSON.parse(stdout).observation.candidates[0].path).to.equal("a.txt");
  });

  it("answers Ctrl-C with a cancelled DTO, and leaves no process", async () => {
    const ripgrep = stalledProgram("rg");
    const env = cleanEnv({ PI_FILE_DISCOVERY_RG_PATH: ripgrep.path });
    const command = execa(process.execPath, [CLI, "call", "discover_candidate_files", SEARCH], {
      cwd: workspaceWith(),
      env,
      reject: false,
    });
    const pid = await ripgrep.started();
    command.kill("SIGINT");
    const { exitCode, stdout } = await command;
    expect([exitCode, JSON.parse(stdout).error.code, isAlive(pid)]).to.deep.equal([1, "cancelled", false]);
  });
});
