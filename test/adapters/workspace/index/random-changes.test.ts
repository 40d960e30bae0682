import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "chai";
import fc from "fast-check";
import { runs } from "../../../support/soak.js";
import { cleanEnv, folderWith } from "../../../support/workspace.js";
import { countDescriptorsAndWatches, gitIn, onLinux, Resident } from "./support.js";

/** Few names, so that changes meet. Files and folders share some. */
const FOLDERS = ["", "", "src", "src/a", "src/a/b", "lib", "lib/a", "build", "build/a", ".hidden", "é"];
const NAMES = ["a", "b", "main.ts", "util.ts", "x.log", "y.log", "notes.md", ".env"];
const WORDS = ["alpha", "Alpha", "alphaBeta", "beta_gamma", "gamma", "größe", "delta9"];
const RULES = [
  "*.log",
  "!x.log",
  "build/",
  "!build/",
  "/lib",
  "a/",
  "a",
  "!a",
  "src/a/*",
  "**/b",
  "*.{md,ts}",
  "main.t?",
  "é",
  "*",
  "!*/",
];

const pick = fc.constantFrom;
const folder = pick(...FOLDERS.filter(Boolean));
const file = fc.tuple(pick(...FOLDERS), pick(...NAMES)).map((parts) => join(...parts));
const line = fc
  .tuple(pick("", "function ", "// ", "  return "), pick(...WORDS), pick("() {}", ";", " gamma"))
  .map((parts) => parts.join(""));
const text = fc
  .tuple(fc.array(line, { maxLength: 4 }), pick(0, 0, 0, 700), pick("\n", "\n", "\r\n"))
  .map(([lines, filler, end]) => lines.map((words) => `${"// filler\n".repeat(filler)}${words}${end}`).join(""));
const rules = fc.array(pick(...RULES), { maxLength: 3 }).map((lines) => lines.join("\n"));
const weighted = (weight: number, kind: string, ...parts) => ({
  weight,
  arbitrary: fc.tuple(fc.constant(kind), ...parts),
});

const change = fc.oneof(
  weighted(20, "write", file, text),
  weighted(5, "append", fc.nat(), line),
  weighted(5, "swapKeepingTimes", fc.nat()),
  weighted(4, "saveAtomically", fc.nat(), text),
  weighted(3, "writeEncoded", file, text, pick("utf16le", "latin1", "binary", "marked")),
  weighted(4, "remove", fc.oneof(file, file, folder)),
  weighted(5, "move", fc.oneof(file, folder), fc.oneof(file, folder)),
  weighted(2, "makeFolder", folder),
  weighted(2, "replaceFolder", folder, pick(...NAMES), text),
  weighted(2, "exchangeWithOutside", folder),
  weighted(1, "linkSoftly", fc.oneof(file, folder), fc.oneof(file, folder)),
  weighted(2, "linkHard", fc.nat(), fc.oneof(file, fc.constant("../linked"))),
  weighted(2, "appendOutside", line),
  weighted(
    3,
    "write",
    fc.tuple(pick(...FOLDERS), pick(".gitignore", ".gitignore", ".ignore", ".rgignore")).map((parts) => join(...parts)),
    rules,
  ),
  weighted(
    2,
    "remove",
    fc.tuple(pick(...FOLDERS), pick(".gitignore", ".ignore", ".rgignore")).map((parts) => join(...parts)),
  ),
  weighted(1, "write", pick("../.ignore", "../.gitignore", "../.config/git/ignore", ".git/info/exclude"), rules),
  weighted(2, "remove", pick("../.ignore", "../.gitignore", "../.config/git/ignore", ".git/info/exclude")),
  weighted(2, "track", fc.nat()),
  weighted(1, "untrack", fc.nat()),
  weighted(1, "switchBranch"),
);
const call = fc.record({
  tool: pick("list_matches", "discover_candidate_files"),
  queries: fc.array(
    fc.oneof(
      fc.record({ pattern: pick(...WORDS, "lph", "n alpha", "a_g") }),
      fc.record({ pattern: pick("alpha\\w+", "^function (alpha|gamma)", "gamma;?$"), mode: pick("regex") }),
    ),
    { minLength: 1, maxLength: 3 },
  ),
  scope: pick(
    {},
    {},
    {},
    {},
    { roots: ["src", "lib"] },
    { roots: ["build", "."] },
    { globs: ["*.ts"] },
    { includeHidden: false },
  ),
});

/** Each change may fail, as when a file stands where its folder should. */
function changesIn(root: string, env) {
  const git = gitIn(root, env);
  const at = (path: string) => join(root, path);
  const clear = (path: string) => {
    fs.mkdirSync(dirname(at(path)), { recursive: true });
    return at(path);
  };
  const existing = (choice: number) => {
    const paths = [...new Set(FOLDERS)].flatMap((parent) => NAMES.map((name) => at(join(parent, name))));
    const files = paths.filter((path) => fs.existsSync(path) && fs.lstatSync(path).isFile());
    return files[choice % files.length] ?? at("none/none");
  };
  const changes = {
    write: (path, content) => fs.writeFileSync(clear(path), content),
    append: (choice, words) => fs.appendFileSync(existing(choice), `${words}\n`),
    swapKeepingTimes(choice) {
      const path = existing(choice);
      const { atime, mtime } = fs.statSync(path);
      const swapped = fs
        .readFileSync(path, "latin1")
        .replace(/alpha|gamma/g, (word) => (word === "alpha" ? "gamma" : "alpha"));
      fs.writeFileSync(path, swapped, { encoding: "latin1", flag: "r+" });
      fs.utimesSync(path, atime, mtime);
    },
    saveAtomically(choice, content) {
      const path = existing(choice);
      fs.writeFileSync(`${path}.tmp`, content);
      fs.renameSync(`${path}.tmp`, path);
    },
    writeEncoded(path, content, form) {
      const start = { utf16le: "\ufeff", marked: "\ufeff", binary: "\0" }[form] ?? "";
      changes.write(path, Buffer.from(start + content, form === "marked" ? "utf8" : form));
    },
    remove: (path) => fs.rmSync(at(path), { recursive: true, force: true }),
    move: (from, to) => fs.renameSync(at(from), clear(to)),
    makeFolder: (path) => fs.mkdirSync(at(path), { recursive: true }),
    replaceFolder(path, name, content) {
      changes.remove(path);
      changes.write(join(path, name), content);
    },
    exchangeWithOutside(path) {
      fs.renameSync(at(path), at("../leaving"));
      if (fs.existsSync(at("../outside"))) fs.renameSync(at("../outside"), at(path));
      changes.remove("../outside");
      fs.renameSync(at("../leaving"), at("../outside"));
    },
    linkSoftly: (target, path) => fs.symlinkSync(at(target), clear(path)),
    linkHard(choice, path) {
      const target = existing(choice);
      fs.rmSync(at(path), { force: true });
      fs.linkSync(target, clear(path));
    },
    appendOutside: (words) => fs.appendFileSync(at("../linked"), `${words}\n`),
    track: (choice) => git("add", "--force", existing(choice)),
    untrack: (choice) => git("rm", "--cached", "--force", existing(choice)),
    switchBranch() {
      git("add", "--all");
      git("commit", "--allow-empty", "--message=more");
      git("checkout", "--force", "-");
    },
  };
  git("init");
  git("commit", "--allow-empty", "--message=first");
  git("checkout", "-b", "other");
  return changes;
}

onLinux("the word index under random changes", () => {
  it("answers each search as a fresh client with no index does, and does not grow", async function () {
    this.timeout(0);
    const env = cleanEnv({ HOME: folderWith({ "project/": "" }) });
    const root = join(env.HOME, "project");
    const changes = changesIn(root, env);
    const resident = await Resident.open(root, env);
    const round = fc.tuple(fc.array(change, { minLength: 1, maxLength: 3 }), call);
    const rounds = fc.sample(round, {
      seed: Number(process.env.SOFFIT_SEED ?? 15),
      numRuns: runs(80, 10_000),
      unbiased: true,
    });

    const served = { "at once": 0, later: 0, never: 0 };
    let early;
    for (const [number, [steps, { tool, queries, scope }]] of rounds.entries()) {
      for (const [kind, ...parts] of steps) {
        try {
          changes[kind](...parts);
        } catch (error) {
          if (!("code" in error)) throw error;
        }
      }
      const { fromIndex } = await resident.check({ queries, ...scope }, tool).catch((error) => {
        error.message += ` in round ${number}, after ${JSON.stringify(steps.map((step) => step.slice(0, 2)))}`;
        throw error;
      });
      served[fromIndex]++;
      if (number === rounds.length >> 2) early = { ...countDescriptorsAndWatches(), rss: process.memoryUsage.rss() };
    }

    await resident.prepare();
    await resident.prepare();
    const { descriptors, watches } = countDescriptorsAndWatches();
    const entries = spawnSync("find", [root, "-name", ".git", "-prune", "-o", "-print"]).stdout.toString().split("\n");
    expect(descriptors).to.be.at.most(early.descriptors + 2);
    expect(watches).to.be.within(1, entries.length);
    if (process.env.SOFFIT_SOAK) {
      console.log(
        served,
        `${((process.memoryUsage.rss() - early.rss) / 2 ** 20).toFixed(0)} MB more than after a quarter`,
      );
      expect(process.memoryUsage.rss()).to.be.below(early.rss + 48 * 2 ** 20);
    }
    expect(served["at once"]).to.be.above(rounds.length / 8);
    await resident.client.close();
  });
});
