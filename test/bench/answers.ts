import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { basename } from "node:path";
import { type Client, createClient } from "soffit";
import { locateRipgrep } from "#adapters/ripgrep/locate.js";
import type { Results, Suite } from "./harness.js";

const NAMES_PER_TREE = 30;
const LOOK_UPS_PER_TREE = 7;
const FILES_THAT_USE = 5;

/** Definitions by their keywords, or a C-like signature, so that the right answers owe nothing to our outlines. */
const DEFINITIONS = [
  String.raw`^\s*(?:[a-z]+(?:\([a-z]+\))? )*(?:def|class|function|func(?: \([^)]*\))?|fn|fun|struct|interface|enum|trait) ([A-Za-z_]\w{5,})\b(?:[^.;][^;]*)?$`,
  String.raw`^type ([A-Za-z]\w{5,}) (?:struct|interface)`,
  String.raw`^\s*(?:public|protected|private|internal|static) [\w<>\[\], *]+[ *]([A-Za-z_]\w{5,})\([^;]*$`,
];
const SOURCE = "*.{ts,tsx,js,py,go,rs,java,kt,cs,c,h,cc,cpp,rb,php,swift,scala}";

type Ripgrep = (...args: string[]) => string;

interface Defined {
  name: string;
  place: string;
}

/** Whether a search leads with the definition, and what look-ups cost beside plain ripgrep. */
const suite: Suite = async ({ repositories }, results) => {
  if (repositories.length === 0) return results.skip("The answers of searches", "--repository");
  const ranks = { names: 0, first: 0, longestReport: 0 };
  const cost = { lookUps: 0, calls: 0, bytes: 0, ripgrepBytes: 0 };
  for (const tree of repositories) {
    const client = createClient({ workspaceRoot: tree });
    const { program } = await locateRipgrep(client.session);
    const rg: Ripgrep = (...args) =>
      spawnSync(program, ["--no-config", ...args], {
        cwd: tree,
        stdio: ["ignore", "pipe", "ignore"],
        encoding: "utf8",
        maxBuffer: 2 ** 30,
      }).stdout;
    const names = namesDefinedOnce(rg);

    const missed = [];
    for (const { name, place } of names) {
      const { dto, report } = await client.answer("discover_candidate_files", { queries: [{ pattern: name }] });
      const [first] = dto.observation.candidates[0].excerpts;
      if (`${first?.path}:${first?.line}` !== place)
        missed.push(`${name} (${place}, got ${first?.path}:${first?.line})`);
      ranks.longestReport = Math.max(ranks.longestReport, report.length);
    }
    console.log(
      `${basename(tree)}: ${names.length - missed.length} of ${names.length}${missed.map((miss) => `\n  ${miss}`).join("")}`,
    );
    ranks.names += names.length;
    ranks.first += names.length - missed.length;

    for (const [index, { name }] of names.slice(0, LOOK_UPS_PER_TREE).entries())
      await lookUp(client, rg, name, index, cost);
    await client.close();
  }
  results.figure(`The definition comes first, of ${ranks.names} names`, (100 * ranks.first) / ranks.names, "%", {
    atLeast: 95,
  });
  results.figure("The longest default report", ranks.longestReport, "characters", { atMost: 1800 });
  results.figure(`Calls for ${cost.lookUps} look-ups`, cost.calls, "", { atMost: cost.lookUps });
  results.figure(`Their bytes, where rg prints ${cost.ripgrepBytes}`, cost.bytes, "", { atMost: cost.ripgrepBytes });
  await measureMiss(repositories[0], results);
};
export default suite;

/** An even sample of the names that have one definition and stand in several files. */
function namesDefinedOnce(rg: Ripgrep): Defined[] {
  const places = new Map<string, string[]>();
  for (const definition of DEFINITIONS) {
    for (const line of rg("-n", "-g", SOURCE, "-r", "$1", "-e", `${definition}.*`).split("\n")) {
      const [, place, name] = /^(.+:\d+):(\w+)$/.exec(line) ?? [];
      if (name) places.set(name, [...new Set([...(places.get(name) ?? []), place])]);
    }
  }
  // A plain word, such as `request`, is also defined in ways that no keyword shows.
  const once = [...places.keys()]
    .filter((name) => places.get(name).length === 1 && /[a-z][A-Z]|[a-z]_[a-z]/.test(name))
    .sort();
  const filesByName = new Map<string, Set<string>>();
  const candidates = evenSample(once, 3000);
  for (const line of rg("-owF", ...candidates.flatMap((name) => ["-e", name])).split("\n")) {
    const name = line.slice(line.lastIndexOf(":") + 1);
    filesByName.set(name, (filesByName.get(name) ?? new Set()).add(line));
  }
  const used = candidates.filter((name) => filesByName.get(name)?.size >= FILES_THAT_USE);
  return evenSample(used, NAMES_PER_TREE).map((name) => ({ name, place: places.get(name)[0] }));
}

function evenSample<Item>(items: Item[], count: number): Item[] {
  const length = Math.min(count, items.length);
  return Array.from({ length }, (_, index) => items[Math.floor((index * items.length) / length)]);
}

/** In turn a definition, the callers and a rename. Each takes ripgrep one call. */
async function lookUp(client: Client, rg: Ripgrep, name: string, index: number, cost): Promise<void> {
  const kind = ["definition", "callers", "rename"][index % 3];
  const pattern = kind === "callers" ? `${name}(` : name;
  const printed = rg("-nF", ...(kind === "callers" ? [] : ["-w"]), "--hidden", "-g", "!.git", "-e", pattern);
  cost.lookUps++;
  cost.ripgrepBytes += Buffer.byteLength(printed);

  const queries = [{ pattern, caseSensitive: true }];
  let cursor: string | undefined;
  do {
    const { dto, report } =
      kind === "definition"
        ? await client.answer("discover_candidate_files", { queries })
        : await client.answer("list_matches", { queries, wholeWords: kind === "rename", cursor });
    if (dto.totals)
      assert.equal(dto.totals.lines, printed.split("\n").length - 1, `rg finds other lines for ${pattern}`);
    cost.calls++;
    cost.bytes += Buffer.byteLength(report);
    cursor = dto.next;
  } while (cursor);
}

async function measureMiss(tree: string, results: Results): Promise<void> {
  const client = createClient({ workspaceRoot: tree });
  const { report } = await client.answer("discover_candidate_files", { queries: [{ pattern: "NoSuchName|AnyWhere" }] });
  results.figure("The report of a miss", report.length, "characters", { atMost: 200 });
  await client.close();
}
