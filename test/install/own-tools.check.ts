import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { execa } from "execa";
import { blocksOf } from "../support/doc-examples.js";
import { connectMcp } from "../support/mcp.js";
import { runPi } from "../support/pi.js";
import { cleanEnv, folderWith, writeFiles } from "../support/workspace.js";
import { outsideEnv, packTarball } from "./support.js";

const COMMITS = 93;
const NOISY = `node -e "console.log('构建中\\n'.repeat(5000)); console.log('error: no such target'); process.exitCode = 3"`;

/** Chinese subjects at their ceiling, so that the byte budget, and not the page's ceiling, ends each page. */
async function repositoryWithHistory() {
  const folder = folderWith();
  const git = execa({ cwd: folder });
  await git`git init --initial-branch main`;
  const commits = Array.from({ length: COMMITS }, (_, index) => {
    const subject = `${index} ${"修复".repeat(index * 2)}`;
    return `commit refs/heads/main\ncommitter Test <test@example.com> ${1e9 + index} +0800\ndata <<END\n${subject}\nEND\n`;
  });
  await git({ input: commits.join("") })`git fast-import`;
  return { folder, hashes: (await git({ lines: true })`git log --format=%H`).stdout };
}

const hashesIn = (report: string) => report.match(/^[0-9a-f]{40}/gm) ?? [];
const cursorIn = (report: string) => /cursor: "(.+)"/.exec(report)?.[1];

describe("a project that follows the page on writing tools, from the tarball alone", () => {
  const app = folderWith({ "package.json": '{"type":"module"}' });
  const shell = execa({ cwd: app, env: outsideEnv, extendEnv: false, shell: true, all: true });
  let withoutPeers, history;

  before(async () => {
    await shell(`npm install ${await packTarball()}`);
    withoutPeers = await shell({ reject: false })("npx soffit generate");

    const page = readFileSync(join(app, "node_modules/soffit/docs/writing-tools.md"), "utf8");
    const files = [...page.matchAll(/^`(\S+)`:\n\n```\w+\n([^]*?)^```/gm)];
    writeFiles(app, Object.fromEntries(files.map(([, path, code]) => [path, code])));
    const commands = blocksOf(page).flatMap(({ language, code }) => (language === "sh" ? code.trim().split("\n") : []));
    for (const command of commands.filter((line) => !line.includes("GIT_URL"))) await shell(command);
    history = { commands, ...(await repositoryWithHistory()) };
  });

  it("is told the page's own install line while the generator's peers are missing", () => {
    expect(withoutPeers.exitCode).to.equal(1);
    expect(history.commands).to.include(withoutPeers.all.split("\n").at(-1).trim());
  });

  it("has no test library, and finds its output up to date", async () => {
    expect(readdirSync(join(app, "node_modules")))
      .to.not.include("mocha")
      .and.to.not.include("chai");
    expect((await shell("npx soffit generate --check")).stdout).to.include("up to date");
  });

  it("counts every commit through the client", async () => {
    const { stdout } = await execa(process.execPath, [join(app, "dist/count.js")], { cwd: history.folder });
    expect(stdout).to.equal(String(COMMITS));
  });

  it("gives every commit once and a command's last line over MCP", async () => {
    const server = await connectMcp("2.x", history.folder, cleanEnv(), { command: [join(app, "dist/mcp.js")] });
    const reportOf = async (name: string, args: object) =>
      (await server.call({ name, arguments: args })).content[0].text;
    try {
      const pages = [await reportOf("git_log", { cursor: null })];
      while (cursorIn(pages.at(-1))) pages.push(await reportOf("git_log", { cursor: cursorIn(pages.at(-1)) }));
      expect(pages.flatMap(hashesIn)).to.deep.equal(history.hashes);
      expect(pages.length, "pages, if the budget shrinks them").to.be.above(4);
      expect(await reportOf("run_command", { command: NOISY })).to.match(
        /^Exit 3, without the first \d+[^]*no such target\n?$/,
      );
    } finally {
      await server.close();
    }
  });

  it("gives the same in Pi, where a cursor from another process still works", async () => {
    const inPi = async (name: string, args: object) => {
      const turns = [{ name, arguments: args }];
      return (await runPi({ cwd: history.folder, extensions: [join(app, "dist/pi.js")], turns })).calls[0].modelText;
    };
    const pages = [await inPi("git_log", {})];
    while (cursorIn(pages.at(-1))) pages.push(await inPi("git_log", { cursor: cursorIn(pages.at(-1)) }));
    expect(pages.flatMap(hashesIn)).to.deep.equal(history.hashes);
    expect(await inPi("run_command", { command: NOISY })).to.match(
      /^Exit 3, without the first \d+[^]*no such target\n?$/,
    );
  });
});
