import { expect } from "chai";
import { Command } from "commander";
import { collect, nameArguments } from "#adapters/hosts/cli/options.js";
import { callerName, callerPath, useCallerNames } from "#runtime/call/caller-names.js";
import { soffit } from "../../support/cli.js";
import { workspaceWith } from "../../support/workspace.js";

describe("the names in errors and hints", () => {
  afterEach(() => useCallerNames({}));

  it("are the arguments' own outside a command", () => {
    const names = [callerName("limit"), callerName("mode", "regex"), callerName("force", true), callerPath("roots[1]")];
    expect(names).to.deep.equal(["limit", 'mode: "regex"', "force: true", "roots[1]"]);
  });

  it("are a command's flags, and those that its parent declares", () => {
    const parent = nameArguments(new Command("parent"), { roots: "--root", "recursive: false": "--shallow" });
    parent
      .command("child")
      .option("--max-rows <n>")
      .option("--force")
      .option("--root <dir>", "", collect)
      .action(() => {});
    parent.parse(["child"], { from: "user" });
    expect([
      callerName("maxRows", 5),
      callerName("force", true),
      callerName("recursive", false),
      callerPath("roots[1]"),
      callerName("constructor"),
    ]).to.deep.equal(["--max-rows 5", "--force", "--shallow", "--root", "constructor"]);
  });

  it("are flags in a command's own failure, and arguments in that of `call`", async () => {
    const cwd = workspaceWith();
    const command = await soffit(["docs", "show", "Door", "--max-chars", "1"], { cwd });
    expect(command.stderr).to.include("--max-chars must be at least");
    const call = await soffit(["call", "unity_docs_show", '{"page":"Door","maxChars":1}'], { cwd });
    expect(call.stdout).to.include("maxChars must be at least");
  });
});

describe("a flag that is given twice", () => {
  const cwd = workspaceWith({ "a/x.txt": "door\n", "b/y.txt": "door\n" });

  for (const line of [
    "find door --workspace a --workspace b",
    "rank door -n 1 --max-rows=2",
    "docs search door --docset a --docset b",
    "docs build --source a --source b",
  ]) {
    it(`is a usage error in \`${line}\``, async () => {
      const { exitCode, stderr } = await soffit(line.split(" "), { cwd });
      expect(exitCode).to.equal(2);
      expect(stderr).to.match(/--[\w-]+ takes one value/);
    });
  }

  it("is fine if it collects a list, has no value or repeats its value", async () => {
    const { stdout } = await soffit("find door -r a -r b -i -i -n 5 -n 5".split(" "), { cwd });
    expect(stdout).to.include("a/x.txt").and.to.include("b/y.txt");
  });
});
