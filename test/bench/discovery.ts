import assert from "node:assert/strict";
import { basename } from "node:path";
import { type Client, createClient } from "soffit";
import { locateRipgrep } from "#adapters/ripgrep/locate.js";
import { measureGrowth } from "./discovery-growth.js";
import { barePass, fffGrep, openFff, piGrepPerCell, ripgrepPerCell } from "./discovery-peers.js";
import { deriveMatrices, type Matrix } from "./discovery-work.js";
import { type Results, race, type Suite } from "./harness.js";

/** The targets are set for a tree of Babel's size, and printed for every tree. */
const TARGETS: Record<string, { perCell?: number; bare?: number }> = {
  rare: { bare: 1 / 1.25 },
  full: { perCell: 10, bare: 1 / 1.25 },
  regexes: { perCell: 8 },
};

/** A first search, which has no index to help it. */
const suite: Suite = async ({ trees }, results) => {
  if (trees.length === 0) results.skip("Searches of real trees", "--tree");
  for (const tree of trees) await measureTree(tree, tree === trees[0], results);
  await measureGrowth(results);
};
export default suite;

async function measureTree(tree: string, isFirst: boolean, results: Results): Promise<void> {
  const client = createClient({ workspaceRoot: tree, index: false });
  const { program: rg } = await locateRipgrep(client.session);
  const matrices = deriveMatrices(tree, rg);
  const name = basename(tree);
  console.log(`${name}: ${matrices.mixed.patterns.join(" ")} in ${matrices.full.roots.join(" ")}`);

  for (const [key, matrix] of Object.entries(matrices)) {
    await checkAgreement(client, rg, tree, matrix);
    const ours = () => discover(client, matrix);
    const work = `${name}, ${matrix.name}`;
    const target = TARGETS[key] ?? {};

    const close = await race({ ours, bare: () => barePass(rg, tree, matrix) }, { rounds: 15, warmUps: 2 });
    results.compare({ work, peer: "one bare rg pass", oursMs: close.ours, peerMs: close.bare, target: target.bare });

    const peers = { rg: () => ripgrepPerCell(rg, tree, matrix), pi: () => piGrepPerCell(tree, matrix) };
    const ms = await race({ ours, ...peers }, { rounds: 3, warmUps: 0 });
    const headline = isFirst && key === "full" ? `Search, 8 queries × 10 roots (${name})` : undefined;
    results.compare({
      work,
      peer: "one rg per cell",
      oursMs: ms.ours,
      peerMs: ms.rg,
      target: target.perCell,
      headline,
    });
    results.compare({ work, peer: "Pi's grep per cell", oursMs: ms.ours, peerMs: ms.pi, target: target.perCell });
  }

  await compareBundled(tree, matrices.full, results);

  const ms = await race({
    common: () => discover(client, matrices.common),
    rare: () => discover(client, matrices.rare),
  });
  results.compare({
    work: `${name}, a common word`,
    peer: "a rare one",
    oursMs: ms.common,
    peerMs: ms.rare,
  });
  await compareWithFff(client, tree, matrices.full, results);
  await client.close();
}

/** What a machine without its own ripgrep gets. */
async function compareBundled(tree: string, matrix: Matrix, results: Results): Promise<void> {
  const client = createClient({ workspaceRoot: tree, index: false, env: { ...process.env, PATH: "" } });
  const { program: rg } = await locateRipgrep(client.session);
  await checkAgreement(client, rg, tree, matrix);
  const ms = await race(
    { ours: () => discover(client, matrix), rg: () => ripgrepPerCell(rg, tree, matrix) },
    { rounds: 3 },
  );
  const work = `${basename(tree)}, 8×10, on the bundled ripgrep`;
  results.compare({ work, peer: "one rg per cell", oursMs: ms.ours, peerMs: ms.rg, target: TARGETS.full.perCell });
  await client.close();
}

/** Last, since fff goes on indexing in the background. */
async function compareWithFff(client: Client, tree: string, matrix: Matrix, results: Results) {
  const name = basename(tree);
  const firstCall = async () => {
    const start = performance.now();
    const fresh = await openFff(tree);
    fffGrep(fresh, matrix);
    const ms = performance.now() - start;
    fresh.destroy();
    return { ms };
  };
  const first = await race({ ours: () => discover(client, matrix), fff: firstCall }, { rounds: 3, warmUps: 0 });
  results.compare({ work: `${name}, 8×10`, peer: "fff, first call", oursMs: first.ours, peerMs: first.fff });
}

async function discover(client: Client, { patterns, mode, roots }: Matrix) {
  const queries = patterns.map((pattern) => ({ pattern, mode }));
  const dto = await client.call("discover_candidate_files", { queries, roots });
  assert(dto.ok, dto.error?.message);
  return dto.observation;
}

async function checkAgreement(client: Client, rg: string, tree: string, matrix: Matrix): Promise<void> {
  const expected = await ripgrepPerCell(rg, tree, matrix);
  const observation = await discover(client, matrix);
  assert.deepEqual(await discover(client, matrix), observation, `${matrix.name} gave two answers`);
  for (const [index, { status, matchCount }] of observation.cells.entries()) {
    const lines = expected[index].length;
    const agrees = status === "partial_limit" ? lines > 0 && matchCount <= lines : matchCount === lines;
    assert(agrees, `${matrix.name}, cell ${index}: ${status} with ${matchCount}, but rg finds ${lines}`);
  }
  for (const { path } of observation.candidates) assert(expected.flat().includes(path), `rg does not find ${path}`);
}
