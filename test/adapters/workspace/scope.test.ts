import { chmodSync, existsSync, rmSync, symlinkSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { expect } from "chai";
import { createClient } from "#adapters/soffit/index.js";
import { workspaceIndex } from "#adapters/workspace/index/index.js";
import { folderWith, workspaceWith, writeFiles } from "../../support/workspace.js";
import { listMatches, discover, regex } from "../tools/discovery/support.js";
import { filesSeen, git, kites, rules, sameInAll, WITH_FD, WITHOUT_FD } from "./support.js";

function repositoryWith(files, folder = folderWith()): string {
  writeFiles(folder, files);
  git(folder, "init", "-q");
  git(folder, "add", "-f", ".");
  return folder;
}

describe("the files that search and ranking see", () => {
  const expectSeen = async (workspace: string, paths: string[], scope = {}, options = {}) =>
    expect(await filesSeen(workspace, scope, options)).to.eql(sameInAll(paths));

  it("include hidden ones, but not git's own", async () => {
    const workspace = workspaceWith(kites(".github/workflows/ci.yml", ".git/note", "a.ts"));
    await expectSeen(workspace, [".github/workflows/ci.yml", "a.ts"]);
    await expectSeen(workspace, [".github/workflows/ci.yml"], { globs: [".github/**"] });
  });

  it("are narrowed alike by globs", async () => {
    const workspace = workspaceWith(kites("a.ts", "a.spec.ts", "b.md"));
    await expectSeen(workspace, ["a.spec.ts", "a.ts"], { globs: ["*.{ts}"] });
    await expectSeen(workspace, ["a.ts"], { globs: ["*.ts", "!*.spec.ts"] });
    await expectSeen(workspace, ["a.ts", "b.md"], { globs: ["!*.spec.ts"] });
  });

  it("obey .gitignore outside a repository, and none above the top of one", async () => {
    const outer = folderWith({
      ".gitignore": rules("node_modules/", "*.c"),
      "src/.gitignore": rules("gen"),
      ...kites("node_modules/a.js", "src/gen/b.js"),
    });
    await expectSeen(outer, [".gitignore", "src/.gitignore"]);
    writeFiles(outer, { "clone/.git/": "", ...kites("clone/a.c") });
    await expectSeen(join(outer, "clone"), ["a.c"]);
  });

  it("include tracked files that a rule matches, unless they are gone or now a link", async () => {
    const workspace = repositoryWith({
      ".gitignore": rules("out/", "*.log"),
      ...kites("out/a.js", "b.log", "gone.log", "link.log"),
    });
    writeFiles(workspace, kites("out/untracked.js"));
    for (const name of ["gone.log", "link.log"]) rmSync(join(workspace, name));
    symlinkSync("b.log", join(workspace, "link.log"));
    await expectSeen(workspace, [".gitignore", "b.log", "out/a.js"]);
    await expectSeen(workspace, ["out/a.js"], { globs: ["*.js"] });
  });

  it("include those of each clone in a folder of clones, but not of an ignored one", async () => {
    const workspace = folderWith({ ".gitignore": rules("old") });
    for (const name of ["new", "old"])
      repositoryWith({ ".gitignore": rules("*.log"), ...kites("a.log") }, join(workspace, name));
    await expectSeen(workspace, [".gitignore", "new/.gitignore", "new/a.log"]);
  });

  it("include the tracked files of a submodule at any depth, whichever repository ignores them", async () => {
    const files = { ".gitignore": rules("*.log"), ...kites("a.log") };
    const library = repositoryWith(files);
    git(library, "-c", "user.name=a", "-c", "user.email=a@example.com", "commit", "-qm", "First");
    const workspace = repositoryWith({ ".gitignore": rules("hidden/") });
    for (const path of ["deep/in/lib", "hidden/lib"])
      git(workspace, "-c", "protocol.file.allow=always", "submodule", "add", "-f", library, path);
    writeFiles(workspace, kites("deep/in/lib/untracked.log"));
    const inside = (folder: string) => Object.keys(files).map((name) => `${folder}/${name}`);
    await expectSeen(workspace, inside("deep/in/lib"), { roots: ["deep"] });
    const all = [".gitignore", ...inside("deep/in/lib"), ...inside("hidden/lib")];
    await expectSeen(workspace, all, { globs: ["!.gitmodules"] });
  });

  it("include what is in an ignored root, whatever form the rule has", async () => {
    const workspace = workspaceWith({
      ".gitignore": rules("node_modules", "dist", "out/*", "!out/.keep", "logs/**"),
      ".venv/.gitignore": "*\n",
      "node_modules/p/.gitignore": "own\n",
      ...kites("node_modules/p/dist/a.js", "node_modules/p/own", ".venv/lib/a.py", "out/a.js", "logs/a/b.txt"),
      ...kites("src/a.js", "src/dist/a.js"),
    });
    const found = {
      "node_modules/p": "node_modules/p/dist/a.js",
      ".venv": ".venv/lib/a.py",
      ".venv/lib": ".venv/lib/a.py",
      out: "out/a.js",
      logs: "logs/a/b.txt",
      src: "src/a.js",
    };
    for (const [root, path] of Object.entries(found)) {
      await expectSeen(workspace, [path], { roots: [root], globs: ["!.gitignore"] });
      expect((await discover(workspace, ["kite"], { roots: [root] })).paths).to.eql([path]);
    }
    await expectSeen(workspace, ["out/a.js", "src/a.js"], { roots: ["out", "src"] });
  });

  it("include those of a workspace that a folder above it ignores, as they come", async () => {
    const home = workspaceWith({
      ".gitignore": "*\n",
      "p/.gitignore": rules("*.log"),
      ...kites("p/s/a.ts", "p/b.log"),
    });
    const workspaceRoot = join(home, "p");
    await expectSeen(workspaceRoot, [".gitignore", "s/a.ts"]);
    const client = createClient({ workspaceRoot, env: WITHOUT_FD });
    await client.session.use(workspaceIndex).prepare(new AbortController().signal);
    writeFiles(workspaceRoot, kites("s/new.ts", "t/new.ts"));
    expect((await client.call("list_matches", { queries: [{ pattern: "kite" }] })).totals.files).to.equal(4);
    await client.close();
  });

  it("leave out what Unity generates, and what a filter provider excludes", async () => {
    const files = kites("Assets/a.cs", "Library/PackageCache/b.cs", "ProjectSettings/ProjectVersion.txt", "c.map");
    const evaluate = ({ roots: [root] }) => ({
      outcome: "applied",
      roots: [{ root, filterDecision: "applied", excludeGlobs: ["!*.map"] }],
    });
    const filterProviders = [
      { providerId: "maps", packageName: "tests", packageVersion: "1", contractVersion: 1, evaluate },
    ];
    await expectSeen(
      workspaceWith(files),
      ["Assets/a.cs", "ProjectSettings/ProjectVersion.txt"],
      {},
      { filterProviders },
    );
  });

  it("do not depend on an ignore file that only one lister reads, or on a faulty line", async () => {
    const files = kites("a.lua", "sub/b.c");
    const env = { ...WITH_FD, HOME: folderWith({ ".config/fd/ignore": "*.lua\n" }) };
    await expectSeen(workspaceWith(files), ["a.lua", "sub/b.c"], {}, { env });
    await expectSeen(workspaceWith({ ...files, "sub/.fdignore": rules("*") }), ["a.lua", "sub/.fdignore", "sub/b.c"]);
    await expectSeen(workspaceWith({ ...files, "sub/.rgignore": rules(".*", "*.c") }), ["a.lua"]);
    await expectSeen(workspaceWith({ ...files, ".gitignore": rules("faulty{", "*.c") }), [".gitignore", "a.lua"]);
  });

  it("hold no links, dead or leading outside", async () => {
    const workspace = workspaceWith(kites("a.ts"));
    symlinkSync(folderWith(kites("far.ts")), join(workspace, "out"));
    for (let count = 0; count < 200; count++) symlinkSync("nowhere", join(workspace, `dead${count}`));
    await expectSeen(workspace, ["a.ts"]);
  });

  it("are named by a root that starts with ~", async () => {
    const workspace = workspaceWith(kites("src/a.ts", "b.ts"));
    const env = { ...WITHOUT_FD, HOME: dirname(workspace) };
    await expectSeen(workspace, ["src/a.ts"], { roots: [`~/${basename(workspace)}/src`] }, { env });
  });

  it("are listed without running a program that the repository names", async () => {
    const workspace = repositoryWith({ hook: '#!/bin/sh\n: > "$0.ran"\n# kite\n' });
    chmodSync(join(workspace, "hook"), 0o755);
    git(workspace, "config", "core.fsmonitor", join(workspace, "hook"));
    await expectSeen(workspace, ["hook"]);
    expect(existsSync(join(workspace, "hook.ran"))).to.equal(false);
  });
});

describe("a search's claim of absence", () => {
  it("is not made for a glob that selects no file", async () => {
    const workspace = workspaceWith(kites("app/[slug]/a.tsx", "src/deep/b.ts"));
    for (const glob of ["app/[slug]/*.tsx", "*.ts,*.js", "src\\deep\\*.ts"]) {
      const { cells, report } = await discover(workspace, ["kite"], { globs: [glob] });
      expect(cells[0]).to.include({ status: "error", cause: "no_files" });
      expect(report).to.include(`The glob ${glob} selects no file.`);
    }
    const some = await discover(workspace, ["kite", "absent"], { globs: ["*.ts", "*.py"] });
    expect([some.outcomes, some.notices]).to.eql([
      ["matched 1", "no_matches 0"],
      ["The glob *.py selects no file. Case counts, and it brings back no ignored file."],
    ]);
  });

  for (const [typed, saved] of [
    ["NFC", "NFD"],
    ["NFD", "NFC"],
  ]) {
    it(`is not made for accents typed as ${typed} and saved as ${saved}`, async () => {
      const workspace = workspaceWith({ ["é/café.txt".normalize(saved)]: "Le CAFÉ 한글 が\n".normalize(saved) });
      const [root, glob, ...words] = ["é", "café.*", "café", "한글", "が", "CAFÉ+ \\p{Hangul}", "caf[éè] "].map(
        (text) => text.normalize(typed),
      );
      const found = await discover(workspace, [...words.slice(0, 3), regex(words[3]), regex(words[4])], {
        roots: [root],
        globs: [glob],
      });
      expect(found.outcomes).to.eql(Array(5).fill("matched 1"));
    });
  }

  it("is not made for text beyond ASCII beside files in another encoding, which are named", async () => {
    const workspace = workspaceWith({
      "cp1252.txt": Buffer.from("Größe\n", "latin1"),
      "sjis.txt": Buffer.from([0x91, 0xcc, 0x97, 0xcd]),
      "utf8.txt": "ça va 😀 \ufffd\n",
      "utf16.txt": Buffer.from("\ufeffça\n", "utf16le"),
      "image.png": Buffer.from([0x89, 0, 0xff]),
    });
    const found = await discover(workspace, ["体力", regex("Größe$"), "absent"]);
    expect(found.cells.map(({ cause, status }) => cause ?? status)).to.eql(["not_utf8", "not_utf8", "no_matches"]);
    expect(found.report).to.include("Not searched (not UTF-8): cp1252.txt, sjis.txt.");
  });

  it("is not made for a text file with a late NUL, on either side of it", async () => {
    const workspace = workspaceWith({ "log.txt": `kite\n${"padding\n".repeat(50_000)}\0\nwren\n` });
    expect((await discover(workspace, ["kite", regex("wr.n")])).outcomes).to.eql(["matched 1", "matched 1"]);
    const client = createClient({ workspaceRoot: workspace, env: WITHOUT_FD });
    expect((await client.call("ask_system1_files", { task: "wren", paths: ["log.txt"] })).rows[0].relevance).to.equal(
      3,
    );
    await client.close();
  });

  it("says so if git cannot name its tracked files", async () => {
    const workspace = repositoryWith(kites("a.ts"));
    writeFiles(workspace, { ".git/index": "damaged" });
    expect((await discover(workspace, ["absent"])).report).to.include("git failed here");
  });
});

describe("a file named as a secret", () => {
  const workspace = workspaceWith({
    ".env": "TOKEN=hunter2\n",
    "keys/id_rsa": "TOKEN hunter2\n",
    "node_modules/a/b.js": "TOKEN\n",
  });

  it("is counted and named, but not quoted", async () => {
    const found = await discover(workspace, ["TOKEN"], { roots: [".", "keys"] });
    expect(found.candidates.filter(({ withheld }) => withheld).map(({ path }) => path)).to.have.members([
      ".env",
      "keys/id_rsa",
    ]);
    expect([found.census.lineCount, JSON.stringify([found.dto, found.report]).includes("hunter2")]).to.eql([3, false]);
  });

  it("is quoted if it is source code that defines a function and holds no credential", async () => {
    const mixed = workspaceWith({
      "Credentials.kt": "object Credentials {\n  fun basic(token: String) = token\n}\n",
      "cmd/secret/set.go": "func set(token string) {}\n",
      "secrets.py": 'TOKEN = "hunter2"\n',
      "app/secrets.py": 'API_TOKEN = "Tr0ub4dor3xQ"\n\ndef read():\n    return API_TOKEN\n',
      "lib/secrets.py": 'STRIPE = "q8Zr2LmX0vB7nT4kWp9s"\n\ndef token():\n    return STRIPE\n',
      "db/secrets.py": 'DB = "hunter2"\n\ndef token():\n    return DB\n',
      "Secrets.swift": 'func token() -> String { "9f8e7d6c5b4a39281706" }\n',
      "credentials.js": "// Was q8Zr2LmX0vB7nT4kWp9s\nfunction token() {}\n",
      "Secrets.cs": 'class Secrets {\n  const string Token = "hunter2";\n}\n',
      "secrets.sh": "load() {\n  export TOKEN=hunter2\n}\n",
      ".secrets/login.py": 'def token():\n    return "hunter2"\n',
    });
    const { candidates } = await discover(mixed, ["token"], { maxCandidates: 11, outputMode: "detailed" });
    const { matches } = (await listMatches(mixed, ["token"])).dto;
    for (const rows of [candidates, matches]) {
      expect(new Set(rows.map(({ path }) => path)).size).to.equal(11);
      const quoted = rows.filter(({ withheld }) => !withheld).map(({ path }) => path);
      expect(quoted).to.have.members(["Credentials.kt", "cmd/secret/set.go"]);
    }
  });

  it("is quoted if it is itself a root", async () => {
    expect((await discover(workspace, ["TOKEN"], { roots: [".", ".env"] })).report).to.include("1: TOKEN=hunter2");
  });
});
