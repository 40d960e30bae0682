import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { closeAll, remoteWorkspace } from "../../../../support/system1.js";
import { cleanEnv, folderWith, writeFiles } from "../../../../support/workspace.js";
import { inWorkspace, rank, rankOnce } from "./support.js";

const TASK = "fix the send for greylisting";
const TWINS = { "src/a.ts": "send", "src/b.ts": "send", "src/é c.ts": "send" };
const git = (root: string, ...args: string[]) =>
  execFileSync("git", ["-C", root, "-c", "user.name=test", "-c", "user.email=test@example.com", ...args], {
    env: cleanEnv(),
    stdio: "pipe",
  });

/** Changes only a file's mode, so that nothing but history tells the twins apart. */
function commit(root: string, message: string, path: string) {
  execFileSync("chmod", ["+x", join(root, path)]);
  git(root, "commit", "--all", "--allow-empty-message", "--message", message);
}

function repository(root = folderWith()): string {
  writeFiles(root, TWINS);
  git(root, "init");
  git(root, "add", ".");
  git(root, "commit", "--message", "Start");
  commit(root, "Cope with greylisting", "src/b.ts");
  return root;
}

const bestOf = async (ranking) => (await ranking).rows[0].path;

describe("history in a ranking", () => {
  it("is done without where git's own files cannot be reached", async () => {
    const looped = repository();
    symlinkSync("packed-refs", join(looped, ".git/packed-refs"));
    for (const root of [looped, folderWith({ ...TWINS, ".git": "not a link to a repository" })]) {
      expect((await rankOnce(root, TASK, { paths: Object.keys(TWINS) })).rows).to.have.length(3);
    }
  });

  it("follows HEAD through a commit, a checkout and a reset, and sees only its ancestors", async () => {
    const root = repository();
    await inWorkspace(root, async (client) => {
      expect(await bestOf(rank(client, TASK))).to.equal("src/b.ts");
      git(root, "checkout", "-b", "other", "HEAD~");
      expect(await bestOf(rank(client, TASK))).to.equal("src/a.ts");
      commit(root, "", "src/a.ts");
      commit(root, "Wait\n\nThe cause is greylisting.", "src/é c.ts");
      expect(await bestOf(rank(client, TASK))).to.equal("src/é c.ts");
      git(root, "pack-refs", "--all");
      git(root, "reset", "--hard", "HEAD~2");
      expect(await bestOf(rank(client, TASK))).to.equal("src/a.ts");
    });
  });

  it("is found from a subfolder and in a linked work tree", async () => {
    const root = repository();
    expect(await bestOf(rankOnce(join(root, "src"), TASK))).to.equal("b.ts");
    const linked = join(folderWith(), "linked");
    git(root, "worktree", "add", linked);
    await inWorkspace(linked, async (client) => {
      expect(await bestOf(rank(client, TASK))).to.equal("src/b.ts");
      git(linked, "reset", "--hard", "HEAD~");
      expect(await bestOf(rank(client, TASK))).to.equal("src/a.ts");
    });
  });

  it("is done without in a shallow clone, before the first commit, and with no git", async () => {
    const root = repository();
    const shallow = folderWith();
    git(shallow, "clone", "--depth=1", `file://${root}`, ".");
    const unborn = folderWith(TWINS);
    git(unborn, "init");
    const withoutGit = inWorkspace(root, (client) => rank(client, TASK), cleanEnv({ PATH: "" }));
    for (const ranking of await Promise.all([rankOnce(shallow, TASK), rankOnce(unborn, TASK), withoutGit])) {
      expect(ranking.status).to.equal("complete");
      expect(ranking.rows[0].path).to.equal("src/a.ts");
    }
  });

  it("is never exported", async () => {
    const { root, env, service } = await remoteWorkspace({});
    await inWorkspace(repository(root), (client) => rank(client, "send", { directories: ["src"] }), env).finally(
      closeAll,
    );
    expect(service.requests).to.have.length(3);
    expect(JSON.stringify(service.requests)).not.to.include("greylisting");
  });
});
