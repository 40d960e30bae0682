import { expect } from "chai";
import { execa } from "execa";
import { contracts } from "soffit/contracts/v1";
import { ceilings } from "#generated/ranking/ceilings.js";
import { CLI, soffit } from "../../../support/cli.js";
import { closeAll, fails, numberedFiles, remoteWorkspace } from "../../../support/system1.js";
import { cleanEnv, folderWith, workspaceWith } from "../../../support/workspace.js";

describe("soffit rank", () => {
  const cwd = workspaceWith({ "src/tax é.ts": "roundTax", "src/deep/cart.ts": "tax", "tax.md": "tax", "other.ts": "" });
  const rank = (args: string[], input?: string | Uint8Array) =>
    soffit(["rank", "round the tax", ...args, ...(input ? ["-"] : [])], { cwd, input });
  const inShell = (script: string) =>
    execa("sh", ["-c", script, process.execPath, CLI], { cwd, env: cleanEnv(), extendEnv: false, reject: false });
  const pathsOf = ({ stdout }) => JSON.parse(stdout).rows.map((row) => row.path);

  it("ranks the whole workspace, and names no page file, since those end with it", async () => {
    const { stdout, exitCode } = await rank(["-n", "1"]);
    expect(exitCode).to.equal(0);
    expect(stdout).to.match(/^4 files .*\n3\.0 src\/tax é\.ts \(round tax\)\n3 more\./);
    expect(stdout).not.to.include(".json");
  });

  it("takes files beside folders, which it filters", async () => {
    expect((await rank(["src", "tax.md", "other.ts", "--shallow", "-l"])).stdout).to.equal("src/tax é.ts\ntax.md");
    expect(pathsOf(await rank(["src", "--glob", "c*", "--json"]))).to.deep.equal(["src/deep/cart.ts"]);
  });

  for (const [title, input] of Object.entries({
    "lines with CRLF and blanks": "./other.ts \r\n\r\nsrc/tax é.ts\r\n",
    "names ended by NUL": "other.ts\0src/tax é.ts\0",
    "PowerShell's UTF-16": Buffer.from("\ufeffother.ts\r\nsrc/tax é.ts\r\n", "utf16le"),
    "git's quoted names": 'other.ts\n"src/tax \\303\\251.ts"\n',
  })) {
    it(`reads ${title} from standard input`, async () => {
      expect(pathsOf(await rank(["--json"], input))).to.deep.equal(["src/tax é.ts", "other.ts"]);
    });
  }

  it("takes paths from a shell's pipe or a file, and ranks nothing for an empty list", async () => {
    const list = `${folderWith({ list: "tax.md\n" })}/list`;
    expect((await inShell('echo tax.md | "$0" "$1" rank tax -l')).stdout).to.equal("tax.md");
    expect((await inShell(`"$0" "$1" rank tax -l < ${list}`)).stdout).to.equal("tax.md");
    expect(await inShell('true | "$0" "$1" rank tax')).to.include({ stdout: "No files to rank.", exitCode: 0 });
    expect((await rank(["-"])).stdout).to.equal("No files to rank.");
  });

  it("does not wait for a program that leaves standard input open", async () => {
    const { stdout } = await execa(process.execPath, [CLI, "rank", "tax"], { cwd, env: cleanEnv(), stdin: "pipe" });
    expect(stdout).to.match(/^4 files/);
  });

  it("takes the task from a file however it is saved, or from standard input", async () => {
    const issue = `${folderWith({ "issue.md": Buffer.from("\ufeffround the tax\r\n", "utf16le") })}/issue.md`;
    expect((await soffit(["rank", "-f", issue, "src", "-l", "-n", "1"], { cwd })).stdout).to.equal("src/tax é.ts");
    expect((await soffit(["rank", "-f", "-", "-l", "-n", "1"], { cwd, input: "cart" })).stdout).to.equal(
      "src/deep/cart.ts",
    );
  });

  it("takes more paths than the tool would, and keeps the best", async () => {
    const paths = [...Array.from({ length: ceilings.paths + 9 }, (_, index) => `gone/${index}`), "tax.md"];
    const dto = JSON.parse((await rank(["--json"], paths.join("\n"))).stdout);
    expect(dto).to.include({ beyondCap: 10, next: null });
    expect(contracts.ask_system1_files.check(dto)).to.equal(true);
    expect(dto.rows).to.have.length(ceilings.maxCandidates);
    expect(dto.rows[0].path).to.equal("tax.md");
  });

  it("says on standard error what bare paths leave out", async () => {
    const { stdout, stderr } = await rank(["-l", "-n", "1"]);
    expect([stdout, stderr.split("\n")[0]]).to.deep.equal(["src/tax é.ts", "3 more."]);

    const { root, env } = await remoteWorkspace(numberedFiles(2), { behaviour: fails(500) });
    const failed = await soffit(["rank", "tax", "src", "-l"], { cwd: root, env }).finally(closeAll);
    expect(failed.stdout).to.equal("");
    expect(failed.stderr).to.include("not evidence of irrelevance").and.include("2 server_error");
  });

  it("prints every row through `soffit call` too, and sheds those past the budget with a count", async () => {
    const folder = Array.from({ length: 15 }, () => "x".repeat(200)).join("/");
    const paths = Array.from({ length: ceilings.paths }, (_, index) => `${folder}/${index}`);
    const input = JSON.stringify({ task: "tax", paths });
    const dto = JSON.parse((await soffit(["call", "ask_system1_files", "-"], { cwd, input })).stdout);
    expect(contracts.ask_system1_files.check(dto)).to.equal(true);
    expect(dto).to.include({ total: paths.length, next: null }).and.not.have.property("first");
    expect(dto.rows.length).to.be.within(300, paths.length - 1);
    expect(dto.omissions.rows).to.equal(paths.length - dto.rows.length);
  });

  for (const [args, exitCode, cause] of [
    [["scr"], 2, "scr does not exist"],
    [["-f", "nowhere.md"], 2, "nowhere.md cannot be read (ENOENT)"],
    [["-f", "-", "-"], 2, "both the task and paths"],
    [["tax.md", "--glob", "*.ts"], 2, "--glob"],
    [["-C", "nowhere"], 1, "The workspace cannot be opened (ENOENT)"],
    [[".."], 1, "outside the workspace"],
  ] as const) {
    it(`exits with ${exitCode} on ${args.join(" ")}`, async () => {
      const result = await rank([...args]);
      expect(result).to.include({ exitCode, stdout: "" });
      expect(result.stderr).to.include(cause);
    });
  }
});
