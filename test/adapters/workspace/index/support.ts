import { spawnSync } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect } from "chai";
import { createClient } from "#adapters/soffit/index.js";
import { workspaceIndex } from "#adapters/workspace/index/index.js";

export const { signal } = new AbortController();
export const onLinux = process.platform === "linux" ? describe : describe.skip;

/** A client whose index is ready, beside a way to hold its answers to those of a fresh client that has none. */
export class Resident {
  readonly client;
  readonly #options;

  static async open(workspaceRoot: string, env, options = {}) {
    const resident = new Resident({ workspaceRoot, env, ...options });
    await resident.prepare();
    return resident;
  }

  constructor(options) {
    this.#options = options;
    this.client = createClient(options);
  }

  get index() {
    return this.client.session.use(workspaceIndex);
  }

  prepare() {
    return this.index.prepare(signal);
  }

  /** The answer, and whether this thread started a program for it. */
  async answer(tool: string, args) {
    let ranProgram = false;
    const onLaunch = () => void (ranProgram = true);
    subscribe("child_process", onLaunch);
    const answer = await this.client.answer(tool, args);
    unsubscribe("child_process", onLaunch);
    return { answer, ranProgram };
  }

  /** Asks at once. If ripgrep answered while the index caught up, it asks again when that is done. */
  async check(args, tool = "list_matches") {
    const first = await this.answer(tool, args);
    const fresh = createClient({ ...this.#options, index: false });
    const expected = await fresh.answer(tool, args);
    await fresh.close();
    expect(first.answer).to.deep.equal(expected);
    if (!first.ranProgram) return { ...expected.dto, fromIndex: "at once" };

    await this.prepare();
    const second = await this.answer(tool, args);
    expect(second.answer).to.deep.equal(expected);
    return { ...expected.dto, fromIndex: second.ranProgram ? "never" : "later" };
  }

  /** The files that hold a literal, which the index must come to serve. */
  async filesWith(pattern: string) {
    const { matches, fromIndex } = await this.check({ queries: [{ pattern }], filesOnly: true });
    expect(fromIndex).to.not.equal("never");
    return matches.map(({ path }) => path);
  }
}

/** Those of this process, in all its threads. */
export function countDescriptorsAndWatches() {
  const descriptors = readdirSync("/proc/self/fdinfo").flatMap((name) => {
    try {
      return readFileSync(`/proc/self/fdinfo/${name}`, "utf8");
    } catch {
      return []; // The descriptor of the listing itself.
    }
  });
  return { descriptors: descriptors.length, watches: descriptors.join("").match(/^inotify wd:/gm)?.length ?? 0 };
}

export function gitIn(cwd: string, env) {
  const identity = [
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "-c",
    "gc.auto=0",
    "-c",
    "maintenance.auto=false",
  ];
  return (...args: string[]) => spawnSync("git", [...identity, ...args], { cwd, env });
}

/** Permissions do not bind root, so the running test is repeated in a user namespace that has none of its rights. */
export function runWithoutRoot(context): void {
  if (spawnSync("unshare", ["--user", "true"]).status !== 0) context.skip();
  const mocha = createRequire(import.meta.url).resolve("mocha/bin/mocha.js");
  const { file, title } = context.test;
  const { stdout } = spawnSync("unshare", ["--user", process.execPath, mocha, file, "--fgrep", title]);
  expect(stdout.toString()).to.include("1 passing");
}
