import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "chai";
import { execa } from "execa";
import { CLI } from "./support/cli.js";
import { sourceFiles } from "./support/sources.js";
import { TOUR_FILES } from "./support/tour.js";
import { cleanEnv, folderWith, PROJECT_ROOT, workspaceWith } from "./support/workspace.js";

const pages = [
  ...["README.md", "CHANGELOG.md"].map((path) => ({ path, text: readFileSync(join(PROJECT_ROOT, path), "utf8") })),
  ...sourceFiles("docs", ".md"),
];

const blocksOf = (text: string, language: string) =>
  [...text.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm"))].map(([, code]) => code);

/** A small project in which the package is installed and its command is on PATH. */
function inProject(files = {}) {
  const cwd = workspaceWith({ ...TOUR_FILES, ".gitignore": "node_modules\n", ...files });
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(PROJECT_ROOT, join(cwd, "node_modules/soffit"), "junction");
  const bin = folderWith();
  symlinkSync(CLI, join(bin, "soffit"));
  const env = cleanEnv({ PATH: `${bin}:${dirname(process.execPath)}:${process.env.PATH}` });
  return execa({ cwd, env, extendEnv: false, reject: false, stdin: "ignore" });
}

for (const { path, text } of pages) {
  describe(path, () => {
    it("links only to files that exist, and shows only valid JSON", () => {
      const targets = [...text.replace(/^```[^]*?^```/gm, "").matchAll(/\]\((?!https:|#)([^)#]+)/g)].map(
        ([, target]) => target,
      );
      expect(targets.filter((target) => !existsSync(join(PROJECT_ROOT, dirname(path), target)))).to.deep.equal([]);
      for (const json of blocksOf(text, "json")) expect(() => JSON.parse(json), json).to.not.throw();
    });

    for (const [index, code] of blocksOf(text, "js").entries()) {
      it(`has a program ${index + 1} that runs`, async () => {
        const { exitCode, stderr } = await inProject({ "example.mjs": code })`node example.mjs`;
        expect(exitCode, stderr).to.equal(0);
      });
    }

    const lines = blocksOf(text, "sh").flatMap((block) => block.replaceAll("\\\n", "").split("\n"));
    // A command that names a URL would reach the network, so its scheme is made one that the product refuses.
    const commands = lines
      .filter((line) => /^(.*\| *)?soffit /.test(line))
      .map((line) => line.replaceAll("https://", "ftp://"));
    if (commands.length === 0) return;
    it("has commands that run, each to an answer or a clear failure", async () => {
      const run = inProject();
      for (const command of commands) {
        const { exitCode, stderr } = await run`bash -c ${command}`;
        expect(exitCode, `${command}\n${stderr}`).to.be.oneOf([0, 1]);
        expect(stderr, command).to.not.match(/unexpectedly|^\s+at /m);
      }
    });
  });
}
