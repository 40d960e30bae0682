import { chmodSync, mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "chai";
import which from "which";
import { isAlive, stalledProgram } from "../../../support/stand-ins.js";
import { cleanEnv, folderWith, workspaceWith } from "../../../support/workspace.js";
import { inWorkspace, rank } from "./local/support.js";

const installed = ["fd", "fdfind"].flatMap((name) => which.sync(name, { nothrow: true }) ?? []);
const listers = [...installed.map((path) => ({ name: path, PATH: dirname(path) })), { name: "ripgrep", PATH: "" }];

function tree(): string {
  const root = workspaceWith({
    ".git/config": "",
    ".gitignore": "build/\n*.log",
    ".hidden/h.ts": "",
    "-dash/d.ts": "",
    "a.ts": "",
    "build/out.ts": "",
    "debug.log": "",
    "empty/": "",
    "src/b.ts": "",
    "src/notes é [1].md": "",
    "src/deep/c.ts": "",
    "src/deep/line\nbreak.txt": "",
  });
  mkdirSync(join(root, "links"));
  const links = { file: "../a.ts", folder: "../src", broken: "nowhere", up: "..", out: folderWith({ "x.ts": "" }) };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, "links", name));
  return root;
}

describe("listing files to rank", () => {
  const root = tree();
  const src = ["src/b.ts", "src/notes é [1].md"];
  const deep = ["src/deep/c.ts", "src/deep/line\nbreak.txt"];
  const scopes: [object, string[]][] = [
    [{ directories: ["."] }, [".gitignore", ".hidden/h.ts", "-dash/d.ts", "a.ts", ...src, ...deep]],
    [{ directories: ["."], recursive: false }, [".gitignore", "a.ts"]],
    [{ directories: ["src"] }, src],
    [{ directories: ["src/", "src/deep", join(root, "src")], recursive: true }, [...src, ...deep]],
    [{ directories: ["src"], patterns: ["*.ts"] }, ["src/b.ts"]],
    [{ directories: ["src"], patterns: ["*.{ts,txt}"], recursive: true }, ["src/b.ts", ...deep]],
    [{ directories: ["src"], patterns: ["./deep/*.ts", "*.md"], recursive: true }, [deep[0], src[1]]],
    [{ patterns: ["**/*.ts"], recursive: true }, [".hidden/h.ts", "-dash/d.ts", "a.ts", "src/b.ts", deep[0]]],
    [{ directories: ["-dash", "build", "links/folder"] }, ["-dash/d.ts", "build/out.ts", ...src]],
    [{ directories: ["links"], recursive: true }, []],
    [{ directories: ["empty"] }, []],
  ];

  if (installed.length === 0) it.skip("with fd (skipped: fd is not installed)");
  for (const { name, PATH } of listers) {
    it(`with ${name} obeys the workspace's .gitignore outside a repository too`, async () => {
      const folder = folderWith({ ".gitignore": "/out", "out/a.ts": "", "src/out/b.ts": "" });
      const { rows } = await inWorkspace(folder, (client) => rank(client, "any"), cleanEnv({ PATH }));
      expect(rows.map((row) => row.path)).to.have.members([".gitignore", "src/out/b.ts"]);
    });

    for (const [scope, expected] of scopes) {
      it(`with ${name} gives the files of ${JSON.stringify(scope).replace(root, "ROOT")}`, async () => {
        const ranking = await inWorkspace(root, (client) => rank(client, "any", scope), cleanEnv({ PATH }));
        expect(ranking.rows.map((row) => row.path)).to.have.members(expected);
        expect(ranking).to.include({ discoveryComplete: true, remaining: 0 });
        expect(ranking.notices.join().includes("ripgrep")).to.equal(name === "ripgrep");
      });
    }
  }

  it("lists the folders that exist, and names the one that does not", async () => {
    const ranking = await inWorkspace(root, (client) => rank(client, "any", { directories: ["src", "scr"] }));
    expect(ranking).to.include({ total: 2, remaining: "unknown", status: "partial" });
    expect(ranking.notices[0]).to.include("scr");
  });

  for (const [scope, reason] of [
    [{ directories: ["src"], patterns: ["deep/*.ts"] }, "invalid_pattern"],
    [{ patterns: ["../*.ts"], recursive: true }, "invalid_pattern"],
    [{ directories: ["links/out"] }, "invalid_directory"],
  ] as const) {
    it(`refuses ${JSON.stringify(scope)} as ${reason}`, async () => {
      const dto = await inWorkspace(root, (client) => client.call("ask_system1_files", { task: "any", ...scope }));
      expect(dto).to.include({ ok: false, reason });
    });
  }
});

describe("a listing that does not finish", () => {
  const ask = (client, signal?: AbortSignal) =>
    client.call("ask_system1_files", { task: "tax", directories: ["."] }, { signal });

  it("ends its process when cancelled, and starts no other lister", async () => {
    const fd = stalledProgram("fd");
    const controller = new AbortController();
    const started = fd.started().finally(() => controller.abort());
    const env = cleanEnv({ PATH: fd.folder });
    const dto = await inWorkspace(workspaceWith({ "tax.ts": "" }), (client) => ask(client, controller.signal), env);
    expect(dto).to.include({ ok: false, status: "cancelled" });
    expect(dto.rows ?? []).to.deep.equal([]);
    expect(isAlive(await started)).to.equal(false);
  });

  function printsThen(ending: string, files = {}) {
    const PATH = folderWith({ fd: `#!/bin/sh\nprintf './tax.ts\\0./cut'\n${ending}\n` });
    chmodSync(join(PATH, "fd"), 0o755);
    return inWorkspace(workspaceWith({ "tax.ts": "", "cut.ts": "", ...files }), ask, cleanEnv({ PATH }));
  }

  it("ranks the whole names that it printed, and says that more may exist, if the lister runs past the deadline", async () => {
    const consumers = { fileDiscovery: { mode: "active", limits: { discoveryMs: 999 } } };
    const configuration = JSON.stringify({ version: 2, mode: "auto", provider: "local", consumers });
    const dto = await printsThen("exec /bin/sleep 600", { ".ai/system1.json": configuration });
    expect(dto).to.include({ status: "partial", discoveryComplete: false, remaining: "unknown" });
    expect(dto.rows.map((row) => row.path)).to.deep.equal(["tax.ts"]);
  });

  it("leaves the listing to ripgrep if fd is killed or complains", async () => {
    for (const ending of ["kill -9 $$", "echo '[fd error]: ./private: Permission denied' >&2"]) {
      const { rows, discovery } = await printsThen(ending);
      expect([rows.map((row) => row.path), discovery.lister]).to.eql([["tax.ts", "cut.ts"], "rg"]);
    }
  });

  it("is unavailable, with the remedy, when there is no lister", async () => {
    const env = cleanEnv({ PATH: "", PI_FILE_DISCOVERY_RG_PATH: "/nowhere/rg" });
    const dto = await inWorkspace(workspaceWith({ "tax.ts": "" }), ask, env);
    expect(dto).to.include({ ok: false, status: "unavailable", reason: "discovery_unavailable" });
    expect(dto.error.message).to.include("PI_FILE_DISCOVERY_RG_PATH");
  });
});
