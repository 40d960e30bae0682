import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect } from "chai";
import { soffit } from "./support/cli.js";
import { type Block, blocksOf, type Example, examplesOf, patternOf } from "./support/doc-examples.js";
import { docsProject } from "./support/docs-project.js";
import { sourceFiles } from "./support/sources.js";
import { PROJECT_ROOT } from "./support/workspace.js";

const read = (path: string) => readFileSync(join(PROJECT_ROOT, path), "utf8");
const withoutBlocks = (text: string) => text.replace(/^```[^]*?^```/gm, "");

const manual = [
  ...["README.md", "CHANGELOG.md"].map((path) => ({ path, text: read(path) })),
  ...sourceFiles("docs", ".md"),
];

/** What npm packs: the manifest's `files`, and those that it always adds. */
const PACKED = [...JSON.parse(read("package.json")).files, "README.md", "LICENSE", "package.json"];
const isPacked = (path: string) =>
  PACKED.some((entry) => !entry.startsWith("!") && new RegExp(`^${entry.replace("**/", "(.+/)?")}(/|$)`).test(path));

/** As GitHub makes them from headings. */
const anchorsOf = (text: string) =>
  [...withoutBlocks(text).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-"),
  );

function brokenLinks({ path, text }): string[] {
  const links = withoutBlocks(text)
    .replace(/`[^`\n]*`/g, "")
    .matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g);
  return [...links].flatMap(([link, file, anchor]) => {
    const target = file ? posix.join(posix.dirname(path), file) : path;
    if (!existsSync(join(PROJECT_ROOT, target))) return `${link}: no such file`;
    if (!isPacked(target)) return `${link}: not in the package`;
    return anchor && !anchorsOf(read(target)).includes(anchor) ? `${link}: no such heading` : [];
  });
}

const helps = new Map<string, Promise<string>>();

/** The flags in a command line that its command's help does not list. */
async function unknownFlags(line: string): Promise<string[]> {
  const [, command = "", rest] = /soffit ((?:docs )?[a-z-]*\w(?![^ ]))?([^|#]*)/.exec(line);
  const flags = rest.replace(/"[^"]*"|'[^']*'| -- .*/g, "").match(/(?<= )--[a-z-]+/g) ?? [];
  if (flags.length === 0) return [];
  if (!helps.has(command))
    helps.set(
      command,
      soffit([...command.split(" "), "--help"]).then(({ stdout }) => stdout),
    );
  const known = (await helps.get(command)).match(/--[a-z-]+/g) ?? [];
  return flags.filter((flag) => !known.includes(flag)).map((flag) => `${flag} in ${line}`);
}

async function runCommands(examples: Example[], { code, note }: Block): Promise<void> {
  const isUnity = code.includes("soffit docs");
  const { run } = await docsProject({ isUnity, withUnityDocs: isUnity && !/docs build(?!-)/.test(code) });
  const shell = note === "run in this repository" ? run({ cwd: PROJECT_ROOT }) : run;
  for (const { command, fails, output } of examples) {
    const { exitCode, all } = await shell`bash -o pipefail -c ${command}`;
    expect(exitCode, `${command}\n${all}`).to.equal(fails ? 1 : 0);
    if (fails) expect(all, command).to.include(fails);
    if (output !== undefined) expect(all, `${command}\n${all}`).to.match(new RegExp(`^${patternOf(output)}$`));
  }
}

async function runProgram({ code }: Block): Promise<void> {
  const results = [...code.matchAll(/\/\/ → (.*)/g)].map(([, result]) => result);
  expect(results, "a program shows what it prints, after // →").to.not.deep.equal([]);
  const isUnity = code.includes("unity_docs");
  const { run } = await docsProject({ isUnity, withUnityDocs: isUnity, files: { "example.mjs": code } });
  const { exitCode, stdout, all } = await run`node example.mjs`;
  expect(exitCode, all).to.equal(0);
  // Node breaks a long value over several lines.
  expect(stdout.replace(/\s+/g, " "), all).to.match(new RegExp(results.map(patternOf).join("[^]*")));
}

describe("the reference", () => {
  it("links only to pages and headings that the package has", () => {
    expect(sourceFiles("generated", ".md").flatMap(brokenLinks)).to.deep.equal([]);
  });
});

for (const page of manual) {
  describe(page.path, () => {
    const blocks = blocksOf(page.text);

    it("links only to pages and headings that the package has, and shows only valid JSON and flags", async () => {
      expect(brokenLinks(page)).to.deep.equal([]);
      for (const { code } of blocks.filter(({ language }) => language === "json")) {
        expect(() => JSON.parse(code), code).to.not.throw();
      }
      // The changelog also names flags that are gone.
      const inline =
        page.path === "CHANGELOG.md" ? [] : (withoutBlocks(page.text).match(/(?<=`)soffit [^`\n]+/g) ?? []);
      const lines = [...inline, ...blocks.flatMap(examplesOf).map(({ command }) => command)];
      expect((await Promise.all(lines.map(unknownFlags))).flat()).to.deep.equal([]);
    });

    for (const [index, block] of blocks.entries()) {
      if (block.note.startsWith("not run")) continue;
      const offline = examplesOf(block).filter(({ command }) => !command.includes("https://"));
      const title = `has a block ${index + 1} that gives its documented result`;
      if (block.language === "js") it(title, () => runProgram(block));
      else if (offline.length > 0) it(title, () => runCommands(offline, block));
    }
  });
}
