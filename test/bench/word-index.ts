import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { appendFileSync, cpSync, lstatSync } from "node:fs";
import { basename, join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { rgPath } from "@vscode/ripgrep";
import { createClient } from "soffit";
import { folderWith } from "../support/workspace.js";
import { fffGrep, openFff } from "./discovery-peers.js";
import { race, type Suite } from "./harness.js";
import { rankTree } from "./ranking-call.js";

const DEFINED_NAME = String.raw`\b(?:function|func|def|fn|fun) (\w{8,})[(<]`;
const ROUNDS = 60;

/** Repeat searches and rankings through the SDK, on a copy of each tree, since it is edited. */
const suite: Suite = async ({ trees }, results) => {
  if (trees.length === 0) results.skip("Repeat searches", "--tree");
  for (const tree of trees) {
    const root = folderWith();
    cpSync(tree, root, { recursive: true, verbatimSymlinks: true });
    const client = createClient({ workspaceRoot: root });
    const name = basename(tree);
    const work = { client, root, name, results, nextName: namesIn(root) };

    await search(client, [work.nextName()]);
    const stall = await longestStall(untilIdle);
    results.figure(`${name}, the host's longest stall while indexing`, stall, "ms", { atMost: 20 });
    await compareWithFff(work);
    await measureEdits(work);
    await measureRanking(work);
    await client.close();
  }
};
export default suite;

async function compareWithFff({ client, root, name, results, nextName }) {
  const finder = await openFff(root);
  await untilIdle();
  const unindexed = createClient({ workspaceRoot: root, index: false });
  for (const [work, count, mode, target] of [
    ["one literal", 1, "literal", 2],
    ["eight literals", 8, "literal", 2],
    ["a regex that holds a word", 1, "regex", 1],
  ] as const) {
    // Both get the same patterns, and neither gets one twice.
    const draw = () => Array.from({ length: count }, () => `${nextName()}${mode === "regex" ? String.raw`\s*\(` : ""}`);
    const ours = Array.from({ length: Math.ceil(ROUNDS / Math.sqrt(count)) + 1 }, draw);
    const [theirs, checked] = [[...ours], ours[0]];
    const times = await race(
      { ours: () => search(client, ours.pop(), mode), fff: () => fffGrep(finder, { patterns: theirs.pop(), mode }) },
      { rounds: ours.length - 1 },
    );
    if (!isDeepStrictEqual(await search(client, checked, mode), await search(unindexed, checked, mode))) {
      throw new Error(`The index and ripgrep disagree on ${checked}.`);
    }
    const headline = count === 1 && mode === "literal" ? `Repeat search, ${name}` : undefined;
    results.compare({
      work: `${name}, ${work}`,
      peer: "fff, warm",
      oursMs: times.ours,
      peerMs: times.fff,
      target,
      headline,
    });
  }
  finder.destroy();
  await unindexed.close();
}

async function measureEdits({ client, root, name, results, nextName }) {
  const sources = shuffled(ripgrep(root, "--files-with-matches", DEFINED_NAME));
  let edits = 0;
  const edited = async () => {
    appendFileSync(join(root, sources[edits++ % sources.length]), "\n// edited\n");
    const start = performance.now();
    await search(client, [nextName()]);
    const ms = performance.now() - start;
    await setTimeout(25); // So that the quiet search finds the edit indexed.
    await search(client, [nextName()]);
    return { ms };
  };
  const times = await race({ edited, quiet: () => search(client, [nextName()]) }, { rounds: ROUNDS });
  const work = `${name}, a search right after an edit`;
  results.compare({ work, peer: "a quiet one", oursMs: times.edited, peerMs: times.quiet, target: 1 / 2 });
}

/** The aim is a tenth of the time of a ranking with no watchers, which takes at least 1.3 times the peer's. */
async function measureRanking({ client, root, name, results, nextName }) {
  const words = () => nextName().replace(/(?<=[a-z])(?=[A-Z])|_/g, " ");
  const times = await race({
    ours: () => rankTree(client, `fix ${words()} when ${words()}`),
    listing: () => ripgrep(root, "--files").forEach((path) => lstatSync(join(root, path))),
  });
  const work = `${name}, the next ranking`;
  results.compare({
    work,
    peer: "a listing and a stat of each file",
    oursMs: times.ours,
    peerMs: times.listing,
    target: 10 / 1.3,
  });
}

async function search(client, patterns: string[], mode = "literal") {
  const dto = await client.call("discover_candidate_files", {
    queries: patterns.map((pattern) => ({ pattern, mode })),
  });
  if (!dto.ok) throw new Error(dto.error.message);
  return dto;
}

/** Gives the tree's function names one by one, in the same mixed order on every run. */
function namesIn(root: string): () => string {
  const names = shuffled([...new Set(ripgrep(root, "--only-matching", "--no-filename", "--replace=$1", DEFINED_NAME))]);
  let taken = 0;
  return () => names[taken++ % names.length];
}

function ripgrep(cwd: string, ...args: string[]): string[] {
  return execFileSync(rgPath, ["--no-config", ...args, "."], { cwd, maxBuffer: 2 ** 30 })
    .toString()
    .trim()
    .split("\n");
}

function shuffled(items: string[]): string[] {
  return items
    .map((item) => hash("sha1", item) + item)
    .sort()
    .map((keyed) => keyed.slice(40));
}

/** Both indexes go on working in the background for a while. */
async function untilIdle(): Promise<void> {
  for (let used = Infinity; used > 25_000; ) {
    const before = process.cpuUsage();
    await setTimeout(500);
    used = process.cpuUsage(before).user;
  }
}

async function longestStall(work: () => Promise<unknown>): Promise<number> {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  await setTimeout(2);
  await work();
  delay.disable();
  return delay.max / 1e6;
}
