import { execFileSync } from "node:child_process";
import { symlinkSync, writeFileSync } from "node:fs";
import { join, win32 } from "node:path";
import { expect } from "chai";
import { readingsOf } from "#adapters/workspace/roots.js";
import { displayPath, isInside } from "#runtime/system/paths.js";
import { folderWith, workspaceWith } from "../../../support/workspace.js";
import { discover, env, literal, regex, withScript } from "./support.js";

describe("discovery's arguments", () => {
  const outside = folderWith({ "secret.txt": "kite\n" });
  const workspace = workspaceWith({ "src/a.ts": "kite\n" });
  symlinkSync(outside, join(workspace, "link"));

  const refusals = [
    ["no queries", [], {}, "validation_failed", "queries"],
    ["a blank pattern", [" "], {}, "validation_failed", "pattern"],
    ["a line break", ["a\nb"], {}, "validation_failed", "pattern"],
    ["an unknown argument", ["a"], { path: "src" }, "validation_failed", "path"],
    ["a glob that would backtrack", ["a"], { globs: ["*a".repeat(9)] }, "validation_failed", "wildcards"],
    ["an invalid glob", ["a"], { globs: ["*.ts", "[a"] }, "validation_failed", '"[a"'],
    [
      "ids that become equal",
      [literal("a", { id: "x y" }), literal("b", { id: "x/y" })],
      {},
      "execution_failed",
      '"x-y"',
    ],
    ["a root above the workspace", ["a"], { roots: ["src", ".."] }, "execution_failed", "inside the workspace"],
    ["a root that links outside", ["a"], { roots: ["link"] }, "execution_failed", "inside the workspace"],
    ["a missing root behind such a link", ["a"], { roots: ["link/no"] }, "execution_failed", "inside the workspace"],
    ["a workspace outside", ["a"], { workspaceRoot: outside }, "execution_failed", "workspaceRoot"],
    ["a workspace that is a file", ["a"], { workspaceRoot: "src/a.ts" }, "execution_failed", "workspaceRoot"],
  ];
  for (const [what, queries, args, code, named] of refusals) {
    it(`refuses ${what}`, async () => {
      const { dto } = await discover(workspace, queries, args);
      expect([dto.ok, dto.error.code, dto.observation]).to.eql([false, code, undefined]);
      expect(dto.error.message).to.include(named);
    });
  }

  it("names a workspace that is missing", async () => {
    const gone = join(workspace, "gone");
    expect((await discover(gone, ["kite"])).error.message).to.include(`"${gone}"`);
  });

  it("does not follow links that it meets", async () => {
    expect((await discover(workspace, ["kite"])).paths).to.eql(["src/a.ts"]);
  });

  it("merges equal roots, and lists missing ones last", async () => {
    const found = await discover(workspace, ["kite", "absent"], {
      roots: ["gone", "src", "./src/", "@src", ".\\src", join(workspace, "src")],
    });
    expect(found.outcomes).to.eql(["matched 1", "no_matches 0", "root_unavailable 0", "root_unavailable 0"]);
    expect(found.rootDiagnostics[0]).to.include({ requestedRoot: "gone", path: join(workspace, "gone") });
    expect(found.coverage).to.eql({
      ranCellCount: 2,
      completeCellCount: 2,
      incompleteCellCount: 2,
      negativeEvidenceCellCount: 1,
    });
  });

  it("fails with the observation when no cell completes", async () => {
    const blocked = await discover(workspace, ["kite"], { roots: ["gone"] });
    const invalid = await discover(workspace, [regex("(")]);
    expect([blocked.error.code, blocked.completeness]).to.eql(["all_failed", "blocked"]);
    expect([invalid.error.code, invalid.outcomes]).to.eql(["all_failed", ["invalid_regex 0"]]);
    expect(invalid.error.message).to.include('use mode: "literal"');
  });

  it("searches a workspace below the working directory, and one reached by a link", async () => {
    const link = join(folderWith(), "linked");
    symlinkSync(workspace, link);
    expect((await discover(workspace, ["kite"], { workspaceRoot: "src" })).paths).to.eql(["a.ts"]);
    for (const root of ["src", join(link, "src"), join(workspace, "src")]) {
      expect((await discover(link, ["kite"], { roots: [root] })).paths).to.eql(["src/a.ts"]);
    }
  });

  it("places roots in Windows' forms", () => {
    const base = "C:\\My Work";
    const place = (name: string) => {
      const [, meant] = readingsOf(base, name, win32);
      return isInside(base, meant, win32) ? displayPath(base, meant, win32) : "outside";
    };
    const inside = ["src\\é", "src/é\\", "@.\\src\\é", "c:/my work/src/é", "@C:\\My Work\\src\\é", "\\My Work\\src\\é"];
    const outside = ["..\\src", "D:\\My Work", "C:\\My Work 2", "\\\\server\\share\\My Work", "@\\src"];
    expect(inside.map(place)).to.eql(inside.map(() => "src/é"));
    expect(outside.map(place)).to.eql(outside.map(() => "outside"));
  });

  it("takes awkward roots and patterns as they are written", async () => {
    const roots = ["@types", "-", "--help", "é [x] 名"];
    const files = [...roots, "types"].map((root) => [`${root}/a.ts`, "--version $(a) [b]\\ -x\n"]);
    const found = await discover(workspaceWith(Object.fromEntries(files)), ["--version", "$(a) [b]\\"], { roots });
    expect(found.paths).to.have.members(roots.map((root) => `${root}/a.ts`));
    expect(found.outcomes).to.eql(Array(8).fill("matched 1"));
  });
});

describe("discovery's files", () => {
  it("reads files with a byte-order mark, in UTF-8 and UTF-16", async () => {
    const wide = Buffer.from("\ufeffkite 名\r\n", "utf16le");
    const workspace = workspaceWith({ bom: "\ufeffkite 名\n", le: wide, be: Buffer.from(wide).swap16() });
    const found = await discover(workspace, [regex("^kite 名$"), "名"]);
    expect(found.outcomes).to.eql(["matched 3", "matched 3"]);
    for (const { excerpts } of found.candidates)
      expect(excerpts[0]).to.include({ line: 1, column: 1, text: "kite 名" });
  });

  it("takes a file with an early NUL for binary, and says so if it is the root", async () => {
    const workspace = workspaceWith({
      early: "\0kite\n",
      late: `kite\n${"padding\n".repeat(50_000)}\0`,
      text: "kite\n",
    });
    expect((await discover(workspace, ["kite"])).paths).to.eql(["late", "text"]);
    const named = await discover(workspace, ["kite"], { roots: ["early", "late", "text"] });
    expect(named.cells.map(({ status, cause }) => cause ?? status)).to.eql(["binary_file", "matched", "matched"]);
  });

  it("searches a file that is a root, even an ignored one, but never waits on a pipe", async () => {
    const workspace = workspaceWith({ ".gitignore": "*.log\n", "a.log": "kite\n" });
    execFileSync("mkfifo", [join(workspace, "pipe")]);
    const found = await discover(workspace, ["kite"], { roots: [".", "a.log", "pipe"] });
    expect(found.outcomes).to.eql(["no_matches 0", "matched 1", "root_unavailable 0"]);
  });

  it("keeps apart names that are not UTF-8, and a name cannot forge a line of the report", async () => {
    const workspace = workspaceWith({ "a\nRead next: b": "kite\n" });
    // Only Linux allows such names.
    const bytes = process.platform === "linux" ? [0xe8, 0xe9] : [];
    for (const byte of bytes) writeFileSync(Buffer.from([...Buffer.from(`${workspace}/caf`), byte]), "kite\n");
    const found = await discover(workspace, ["kite"]);
    expect(found.paths).to.eql(["a\nRead next: b", ...bytes.map(() => "caf\ufffd")]);
    expect(found.report.match(/^Read next/gm)).to.have.length(1);
  });

  it("honours the user's global git ignore, and passes no keys on", async () => {
    const HOME = folderWith({ ".config/git/ignore": "*.tmp\n" });
    const guard = withScript('[ -z "$API_KEY" ] && exec "$RG" "$@"');
    const workspace = workspaceWith({ "a.tmp": "kite\n", "b.ts": "kite\n" });
    const found = await discover(workspace, ["kite"], {}, { env: { ...guard.env, HOME, API_KEY: "secret" } });
    expect(found.paths).to.eql(["b.ts"]);
  });
});

describe("discovery's choice of ripgrep", () => {
  it("does not fall back from a bad configured path, or repeat it", async () => {
    for (const path of ["/no/such/private-rg", "rg", folderWith()]) {
      const found = await discover(workspaceWith(), ["kite"], {}, { env: { ...env, PI_FILE_DISCOVERY_RG_PATH: path } });
      expect(found.error.code).to.equal("ripgrep_unavailable");
      expect(found.report).to.include("PI_FILE_DISCOVERY_RG_PATH").and.not.include("/");
    }
  });

  it("prefers the bundled one to one in the workspace", async () => {
    const workspace = workspaceWith({ "bin/": "", "a.ts": "kite\n" });
    writeFileSync(join(workspace, "bin/rg"), "#!/bin/sh\nexit 9\n", { mode: 0o755 });
    const found = await discover(workspace, ["kite"], {}, { env: { ...env, PATH: `bin:${join(workspace, "bin")}` } });
    expect(found.paths).to.eql(["a.ts"]);
  });
});
