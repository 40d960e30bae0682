import { lstatSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import fc from "fast-check";
import { Globs } from "#adapters/workspace/globs/globs.js";
import { runs } from "../../support/soak.js";
import { folderWith } from "../../support/workspace.js";
import { filesSeen, git, kites, rules, sameInAll } from "./support.js";

const FOLDERS = ["", "a/", "a/b/", ".dot/", "-c d/", "[id]/", "a/b/é/"];
const NAMES = ["x.ts", "y.md", ".z", "x.spec.ts", "名 (1).log", "line\nbreak.ts"];
const RULES = ["*.log", "/x.ts", "b/", "!x.ts", "*.md", "!*.md", ".*", "a/b/y.md", "**/é", "*", "!*/", "\\[id\\]"];
const GLOBS = ["*.ts", "!*.spec.ts", "*.{md,log}", "a/**", "!b", ".*", "**/b/*", "!/a/x.ts", "\\[id\\]/*", "**/é/*"];

const inFolder = (names: string[]) =>
  fc.tuple(fc.constantFrom(...FOLDERS), fc.constantFrom(...names)).map((parts) => parts.join(""));
const ignoreFiles = (names: string[], maxKeys: number) =>
  fc.dictionary(
    inFolder(names),
    fc.array(fc.constantFrom(...RULES), { maxLength: 3 }).map((lines) => rules(...lines)),
    { maxKeys },
  );

const trees = fc.record({
  files: fc.uniqueArray(inFolder(NAMES), { minLength: 8, maxLength: 20 }),
  gitignores: ignoreFiles([".gitignore"], 4),
  otherIgnores: fc.oneof(fc.constant({}), ignoreFiles([".ignore", ".rgignore", ".fdignore"], 2)),
  links: fc.dictionary(inFolder(["link"]), fc.constantFrom("x.ts", "..", "nowhere"), { maxKeys: 2 }),
  /** How many of the files git tracks, or null outside a repository. */
  tracked: fc.option(fc.nat(8), { freq: 4 }),
  globs: fc.array(fc.constantFrom(...GLOBS), { maxLength: 2 }),
});

function write({ files, gitignores, otherIgnores, links, tracked }): string {
  const folders = Object.fromEntries(FOLDERS.slice(1).map((folder) => [folder, ""]));
  const workspace = folderWith({ ...folders, ...kites(...files), ...gitignores, ...otherIgnores });
  for (const [name, target] of Object.entries<string>(links)) symlinkSync(target, join(workspace, name));
  if (tracked !== null) {
    git(workspace, "init", "-q");
    git(workspace, "--literal-pathspecs", "add", "-f", "--", ...files.slice(0, tracked), ...Object.keys(links));
  }
  return workspace;
}

describe("the workspace", () => {
  it("is one set of files for search, for ranking with fd and without it, and for git", async function () {
    this.timeout(runs(120_000, 0));
    const property = fc.asyncProperty(trees, async (tree) => {
      const { otherIgnores, tracked, globs } = tree;
      const workspace = write(tree);
      const seen = await filesSeen(workspace, { globs });
      expect(seen).to.eql(sameInAll(seen.search));
      if (Object.keys(otherIgnores).some((name) => !name.endsWith(".fdignore"))) return;
      // Outside a repository, the set is what git would show if it were one.
      if (tracked === null) git(workspace, "init", "-q");
      const shown = git(workspace, "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
      const narrowing = new Globs(globs);
      expect(seen.search).to.eql(
        shown.filter((path) => lstatSync(join(workspace, path)).isFile() && narrowing.admits(path)).sort(),
      );
    });
    await fc.assert(property, { seed: 20_270_102, numRuns: runs(40, 1500) });
  });

  it("has every tracked file of the roots that are named, and none beside them", async function () {
    this.timeout(runs(120_000, 0));
    const someRoots = fc.shuffledSubarray(FOLDERS.slice(1), { minLength: 1, maxLength: 3 });
    const property = fc.asyncProperty(trees, someRoots, async (tree, roots) => {
      const workspace = write({ ...tree, otherIgnores: {}, tracked: tree.files.length });
      const seen = await filesSeen(workspace, { roots });
      expect(seen).to.eql(sameInAll(seen.search));
      const inRoots = tree.files.filter((path) => roots.some((root) => path.startsWith(root)));
      expect(seen.search.filter((path) => tree.files.includes(path))).to.eql(inRoots.sort());
    });
    await fc.assert(property, { seed: 20_270_102, numRuns: runs(25, 500) });
  });
});
