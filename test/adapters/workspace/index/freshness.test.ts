import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { findForeignMount } from "#adapters/workspace/index/fresh/watch-limits.js";
import { Watchers } from "#adapters/workspace/index/fresh/watchers.js";
import { LiveIndex } from "#adapters/workspace/index/live-index.js";
import { ceilings } from "#generated/word-index/ceilings.js";
import { CLI } from "../../../support/cli.js";
import { cleanEnv, folderWith, writeFiles } from "../../../support/workspace.js";
import { countDescriptorsAndWatches, gitIn, onLinux, Resident, runWithoutRoot, signal } from "./support.js";

onLinux("the word index's freshness", () => {
  let resident: Resident;
  afterEach(() => resident?.client.close());

  /** A repository at project/ in a home folder, which the paths of `files` start from. */
  async function open(files, options = {}, workspace = "project") {
    const home = folderWith({ "project/": "", ...files });
    const env = cleanEnv({ HOME: home });
    const git = gitIn(join(home, "project"), env);
    git("init");
    resident = await Resident.open(join(home, workspace), env, options);
    return { git, at: (path: string) => join(home, path), write: (more) => writeFiles(home, more) };
  }

  /** Files that are only just written have stamps that cannot be trusted yet, and each call looks at them again. */
  async function settle() {
    while ((await resident.check({ queries: [{ pattern: "settled" }] })).fromIndex !== "at once");
  }

  it("follows edits, new files and new folders with no program run", async () => {
    const { at, write } = await open({
      "project/a.txt": "old",
      "project/empty/deep/": "",
      "project/.gitignore": "*.log\nbuild/",
    });
    await settle();
    const { atime, mtime } = fs.statSync(at("project/a.txt"));
    write({ "project/a.txt": "new", "project/empty/deep/b.txt": "new", "project/c/d/e.txt": "new" });
    write({ "project/x.log": "new", "project/build/x.txt": "new" });
    fs.utimesSync(at("project/a.txt"), atime, mtime);
    const { matches, fromIndex } = await resident.check({ queries: [{ pattern: "new" }] });
    expect(matches.map(({ path }) => path)).to.deep.equal(["a.txt", "c/d/e.txt", "empty/deep/b.txt"]);
    expect(fromIndex).to.equal("at once");
  });

  it("sees a write through a hard link that is made later, outside the workspace", async () => {
    const { at } = await open({ "project/a.txt": "old\n" });
    await settle();
    fs.linkSync(at("project/a.txt"), at("link"));
    fs.appendFileSync(at("link"), "new\n");
    fs.rmSync(at("link"));
    expect(await resident.filesWith("new")).to.deep.equal(["a.txt"]);
  });

  it("still watches files with several links when there are too many files to watch all", async () => {
    const files = Object.fromEntries([..."abcdefgh"].map((name) => [`project/${name}.txt`, "old\n"]));
    const { at } = await open(files, { index: { watches: 5 } });
    expect((await resident.prepare()).reason).to.include("several links");
    await settle();
    fs.linkSync(at("project/a.txt"), at("project/link.txt"));
    fs.appendFileSync(at("project/link.txt"), "inside\n");
    expect(await resident.filesWith("inside")).to.deep.equal(["a.txt", "link.txt"]);
    fs.linkSync(at("project/a.txt"), at("link"));
    fs.appendFileSync(at("link"), "outside\n");
    expect(await resident.filesWith("outside")).to.deep.equal(["a.txt", "link.txt"]);
  });

  for (const [name, rules, more] of [
    ["above the workspace", "project/.gitignore"],
    ["above the repository", ".ignore"],
    ["in the repository's own folder", "project/.git/info/exclude"],
    ["in the user's default place", ".config/git/ignore"],
    ["that the user's configuration names", "mine", { ".gitconfig": "[core]\n\texcludesFile = ~/mine\n" }],
  ]) {
    it(`follows an ignore file ${name}`, async () => {
      const { write } = await open(
        { "project/src/a.txt": "word", "project/src/b/c.txt": "word", ...more },
        {},
        "project/src",
      );
      await settle();
      write({ [rules]: "b/\n" });
      expect(await resident.filesWith("word")).to.deep.equal(["a.txt"]);
      write({ [rules]: "a.*" });
      expect(await resident.filesWith("word")).to.deep.equal(["b/c.txt"]);
    });
  }

  it("follows git's index, and a tracked file that comes back in an ignored folder", async () => {
    const { git, at, write } = await open({ "project/.gitignore": "dist/", "project/dist/a/b.js": "word" });
    git("add", "--force", "dist/a/b.js");
    expect(await resident.filesWith("word")).to.deep.equal(["dist/a/b.js"]);
    fs.rmSync(at("project/dist"), { recursive: true });
    write({ "project/.gitignore": "dist/\n" });
    await settle();
    write({ "project/dist/a/b.js": "word", "project/dist/a/c.js": "word" });
    expect(await resident.filesWith("word")).to.deep.equal(["dist/a/b.js"]);
    git("rm", "--cached", "--force", "dist/a/b.js");
    expect(await resident.filesWith("word")).to.deep.equal([]);
  });

  it("follows the workspace's own folder when one above it is replaced", async () => {
    const { at, write } = await open({ "top/work/a.txt": "word" }, {}, "top/work");
    await settle();
    fs.renameSync(at("top"), at("elsewhere"));
    write({ "top/work/b.txt": "word" });
    expect(await resident.filesWith("word")).to.deep.equal(["b.txt"]);
  });

  it("names what becomes unreadable, and finds it again afterwards", async function () {
    if (process.getuid() === 0) return runWithoutRoot(this);
    const { at } = await open({ "project/a.txt": "word", "project/b.md": "word", "project/.shut/c.txt": "word" });
    const unsearched = async (args = {}) => {
      const dto = await resident.check({ queries: [{ pattern: "word" }], ...args });
      expect(dto.fromIndex).to.not.equal("never");
      return dto.unsearched.map(({ path }) => path);
    };
    await settle();
    for (const path of ["project/b.md", "project/.shut"]) fs.chmodSync(at(path), 0);
    expect(await unsearched()).to.deep.equal([".shut", "b.md"]);
    expect(await unsearched({ globs: ["*.txt"] })).to.deep.equal([".shut"]);
    expect(await unsearched({ includeHidden: false })).to.deep.equal(["b.md"]);
    for (const path of ["project/b.md", "project/.shut"]) fs.chmodSync(at(path), 0o755);
    expect(await unsearched()).to.deep.equal([]);
  });

  it("follows a .gitignore that appears in a folder which .ignore hides", async () => {
    const { at } = await open({ "project/.ignore": "lib/\n", "project/lib/a.txt": "word" });
    gitIn(at("project"), cleanEnv())("add", "lib");
    await resident.prepare();
    await settle();
    expect(await resident.filesWith("word")).to.deep.equal([]);
    fs.writeFileSync(at("project/lib/.gitignore"), "*.txt\n");
    expect(await resident.filesWith("word")).to.deep.equal(["lib/a.txt"]);
  });

  it("follows files whose names are not UTF-8", async () => {
    const { at } = await open({});
    const path = Buffer.concat([Buffer.from(at("project/caf")), Buffer.of(0xe9)]);
    for (const word of ["first", "second"]) {
      fs.writeFileSync(path, word);
      expect(await resident.filesWith(word)).to.deep.equal(["caf\ufffd"]);
    }
  });

  it("knows when more events came than the kernel's queue holds", async () => {
    const root = folderWith({ a: "", b: "", lost: "" });
    const queuedEvents = Number(fs.readFileSync("/proc/sys/fs/inotify/max_queued_events", "utf8"));
    const watchers = new Watchers(root, { watches: 10, queuedEvents });
    watchers.watchFolder("");
    // This thread reads no event meanwhile. The kernel would merge equal neighbours.
    for (let count = 0; count < queuedEvents; count++) fs.utimesSync(join(root, "ab"[count % 2]), count, count);
    fs.writeFileSync(join(root, "lost"), "new");
    expect(await watchers.takeChanges()).to.equal(undefined);
    fs.writeFileSync(join(root, "lost"), "newer");
    expect([...(await watchers.takeChanges())]).to.deep.equal([["lost", "change"]]);
    await watchers.close();
  });

  it("is right after a flood of changes", async () => {
    const { write } = await open({ "project/a.txt": "old" });
    write(
      Object.fromEntries(Array.from({ length: 600 }, (_, index) => [`project/${index % 9}/${index}`, `word${index}.`])),
    );
    write({ "project/a.txt": "word599." });
    expect(await resident.filesWith("word599.")).to.deep.equal(["5/599", "a.txt"]);
  });

  it("gives up its watches when they run out, and goes on by stamps and ripgrep", async () => {
    const before = countDescriptorsAndWatches().watches;
    const { at, write } = await open({ "project/a.txt": "old" }, { index: { watches: 3 } });
    expect((await resident.prepare()).mode).to.equal("watching");
    write({ "project/b/c/d/e.txt": "new" });
    expect((await resident.check({ queries: [{ pattern: "new" }] })).fromIndex).to.equal("never");
    expect(await resident.prepare()).to.include({
      mode: "stamps",
      reason: "the workspace needs more than 3 watches, Soffit's share",
    });
    expect(countDescriptorsAndWatches().watches).to.equal(before);

    const { atime, mtime } = fs.statSync(at("project/a.txt"));
    write({ "project/a.txt": "new" });
    fs.utimesSync(at("project/a.txt"), atime, mtime);
    const { files, terms } = await resident.index.lookUp(["new"], signal);
    expect([...terms[0].ids].map((id) => files[id].path)).to.have.members(["a.txt", "b/c/d/e.txt"]);
  });

  it("makes do with what the system grants, and says so in doctor", async function () {
    if (spawnSync("unshare", ["--map-root-user", "true"]).status !== 0) this.skip();
    const cwd = folderWith(Object.fromEntries([..."abcdefgh"].map((name) => [`src/${name}`, ""])));
    const findingWith = (watches: number) => {
      const script = `echo ${watches} > /proc/sys/user/max_inotify_watches && exec "$0" "$1" doctor --json`;
      const { stdout } = spawnSync("unshare", ["--map-root-user", "sh", "-c", script, process.execPath, CLI], {
        cwd,
        env: cleanEnv(),
      });
      return stdout.length > 0 ? JSON.parse(stdout).findings.index : this.skip();
    };
    expect(findingWith(5).detail).to.include("every folder, and the files that have several links");
    expect(findingWith(1)).to.include({ state: "absent", remedy: "Raise fs.inotify.max_user_watches with sysctl." });
  });

  it("watches no ignored folder, and nothing once it is closed", async () => {
    const before = countDescriptorsAndWatches().watches;
    await open({ "project/.gitignore": "node_modules\n", "project/node_modules/a/b/c.js": "", "project/src/a.js": "" });
    expect(countDescriptorsAndWatches().watches - before).to.equal(4);
    await resident.client.close();
    expect(countDescriptorsAndWatches().watches).to.equal(before);
  });

  it("finds by a sweep a write that made no event, and what changed while its watches were given back", async () => {
    const home = folderWith({ "work/a.txt": "old", "work/b.txt": "old" });
    const before = countDescriptorsAndWatches().watches;
    const index = new LiveIndex({ workspaceRoot: join(home, "work"), env: cleanEnv(), watches: 2 }, () => {});
    const update = async () => {
      await index.refresh();
      await index.catchUp();
      return Array.from(index.files.takeChanges(), ([, { path }]) => path);
    };
    await update();
    fs.linkSync(join(home, "work/a.txt"), join(home, "link"));
    fs.appendFileSync(join(home, "link"), "new");
    expect(await update()).to.deep.equal([]);
    while (index.sweepNext(performance.now() + ceilings.sweepMs));
    expect(await update()).to.deep.equal(["a.txt"]);

    await index.releaseWatches();
    expect(countDescriptorsAndWatches().watches).to.equal(before);
    writeFiles(home, { "work/b.txt": "new" });
    expect(await update()).to.deep.equal(["b.txt"]);
    await index.releaseWatches();
  });

  it("trusts only local file systems, at the workspace and inside it", () => {
    const table = String.raw`/dev/sda / ext4 rw 0 0
host:/ /net nfs4 rw 0 0
tmpfs /net/fast tmpfs rw 0 0
share /home/my\040work/shared fuse.sshfs rw 0 0`;
    expect(findForeignMount("/network", table)).to.equal(undefined);
    expect(findForeignMount("/net/project", table)).to.deep.equal({ path: "/net", type: "nfs4" });
    expect(findForeignMount("/net/fast/project", table)).to.equal(undefined);
    expect(findForeignMount("/home/my work", table)).to.deep.equal({
      path: "/home/my work/shared",
      type: "fuse.sshfs",
    });
  });
});
