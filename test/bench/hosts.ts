import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { execa } from "execa";
import { createClient } from "soffit";
import { connectMcp } from "../support/mcp.js";
import { runPi } from "../support/pi.js";
import { tourWorkspace } from "../support/tour.js";
import { cleanEnv, folderWith, PROJECT_ROOT } from "../support/workspace.js";
import { median, race, type Results, type Suite } from "./harness.js";
import { HOSTS, printCallTable, SETTLE_MS } from "./hosts-calls.js";

const CALLS = [
  { name: "discover_candidate_files", args: { queries: [{ pattern: "door", mode: "literal" }] } },
  { name: "ask_system1_files", args: { task: "the key does not unlock the door", directories: ["."] } },
  { name: "unity_docs_search", args: { query: "how does a door swing" } },
];

/** The command and the Pi extension of a built checkout. */
function entriesOf(checkout: string) {
  const { bin, pi } = JSON.parse(readFileSync(join(checkout, "package.json"), "utf8"));
  return { cli: join(checkout, bin.soffit), extension: join(checkout, pi.extensions[0]) };
}

/** The tour's project as a real repository, with Unity's docs built: those given, or else the tour's two pages. */
async function smallProject(unity?: string) {
  const { workspace: cwd, home } = tourWorkspace();
  const env = cleanEnv({ HOME: home });
  const git = execa({ cwd, env });
  await git`git init`;
  await git`git add .`;
  await git`git -c user.name=Bench -c user.email=bench@example.com commit --message Start`;
  const client = createClient({ workspaceRoot: cwd, env });
  await client.call("unity_docs_build_database", { sourcePath: unity ?? "editor/6000.4.1f1" });
  await client.close();
  return { cwd, env };
}

async function timeColdCommands({ cwd, env }, results: Results): Promise<void> {
  const node =
    (...args: string[]) =>
    () =>
      execa(process.execPath, args, { cwd, env, extendEnv: false, stdin: "ignore" });
  const { cli } = entriesOf(PROJECT_ROOT);
  const { bare, ...commands } = await race(
    {
      bare: node("--eval", "0"),
      find: node(cli, "find", "unlockDoor"),
      rank: node(cli, "rank", "the key does not unlock the door"),
      "docs search": node(cli, "docs", "search", "how does a door swing"),
    },
    { rounds: 21 },
  );
  for (const [name, oursMs] of Object.entries(commands)) {
    const target = 1 / (name === "docs search" ? 3 : 2.5);
    results.compare({ work: `Cold \`soffit ${name}\``, peer: "a bare Node start", oursMs, peerMs: bare, target });
  }
}

/** What the first call takes beyond a warm one. It is made as soon as the host is up, so little is loaded ahead. */
async function timeFirstCalls({ cwd, env }, baseline: string, results: Results): Promise<void> {
  const settings = [
    { host: "MCP", label: "MCP" },
    { host: "Pi", label: "Pi" },
    { host: "Pi", label: "Pi, when the model takes half a second", modelMs: 500 },
  ];
  for (const { host, label, modelMs } of settings) {
    for (const call of CALLS) {
      const loading = (checkout: string) => async () => {
        const [first, ...warm] = await HOSTS[host]({
          cwd,
          env,
          ...call,
          calls: modelMs ? 2 : 4,
          modelMs,
          ...entriesOf(checkout),
        });
        return { ms: first - median(warm) };
      };
      const ms = await race({ ours: loading(PROJECT_ROOT), earlier: loading(baseline) }, { rounds: 3, warmUps: 0 });
      const name = `Loading in the first ${call.name} (${label})`;
      const unit = `of the baseline's (${Math.round(ms.ours)} against ${Math.round(ms.earlier)} ms)`;
      results.figure(name, ms.ours / ms.earlier, unit, { atMost: 0.5 });
    }
  }
}

async function timeWarmCalls({ cwd, env }, results: Results): Promise<void> {
  const client = createClient({ workspaceRoot: cwd, env });
  const server = await connectMcp("2.x", cwd, env);
  for (const { name, args } of CALLS) {
    const contestants = { sdk: () => client.answer(name, args), mcp: () => server.call({ name, arguments: args }) };
    await race(contestants, { rounds: 1 });
    await setTimeout(SETTLE_MS);
    const ms = await race(contestants, { rounds: 101, warmUps: 30 });
    results.figure(`A warm ${name} over MCP, beyond the SDK's`, ms.mcp - ms.sdk, "ms", { atMost: 1 });
  }
  await Promise.all([client.close(), server.close()]);
}

async function measureSchemas(results: Results): Promise<void> {
  const server = await connectMcp("2.x", folderWith(), cleanEnv());
  await server.close();
  const name = `MCP's whole list of the ${server.tools.length} tools offered outside a Unity project`;
  results.figure(name, JSON.stringify(server.tools).length, "characters", { atMost: 4000 });
}

async function timePiStart(results: Results): Promise<void> {
  const cwd = folderWith();
  const start = (extensions?: string[]) => {
    const agentDir = folderWith();
    return async () => ({ ms: (await runPi({ cwd, agentDir, extensions })).durationMs });
  };
  const { ours, bare } = await race({ ours: start(), bare: start([]) }, { rounds: 11 });
  const work = "Pi's start and one turn, with the extension";
  results.compare({ work, peer: "without", oursMs: ours, peerMs: bare, target: 1 / 1.1 });
}

const suite: Suite = async (corpora, results) => {
  await measureSchemas(results);
  const project = await smallProject(corpora.unity);
  await timeColdCommands(project, results);
  await timeWarmCalls(project, results);
  if (corpora.baseline) await timeFirstCalls(project, corpora.baseline, results);
  else results.skip("Loading in first calls", "--baseline");
  await timePiStart(results);
  await printCallTable(corpora);
};

export default suite;
