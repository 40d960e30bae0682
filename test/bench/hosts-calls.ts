import { basename, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { execa } from "execa";
import { CLI, soffit } from "../support/cli.js";
import { connectMcp } from "../support/mcp.js";
import { EXTENSION, runPi } from "../support/pi.js";
import { TOUR_FILES, tourWorkspace } from "../support/tour.js";
import { cleanEnv, folderWith, PROJECT_ROOT } from "../support/workspace.js";
import { type Corpora, median, race } from "./harness.js";

interface Scene {
  label: string;
  cwd: string;
  env: object;
  name: string;
  args: object;
  /** The first call, and the warm ones after it. */
  calls: number;
  /** The wait after the second call, in which the index is built. */
  pauseMs?: number;
  /** How long the model takes to ask for each call, in Pi. */
  modelMs?: number;
  /** Default: those of this checkout. */
  cli?: string;
  extension?: string;
}

const CALLS = 9;
/** Time enough to index a small tree, and a large one. */
export const SETTLE_MS = 500;
const LARGE_SETTLE_MS = 8000;

/** Times calls in a process of its own, so that the first one finds nothing loaded. */
const THROUGH_SDK = `
  import { setTimeout } from "node:timers/promises";
  import { createClient } from "soffit";
  const { cwd, name, args, calls, pauseMs } = JSON.parse(process.argv[1]);
  const client = createClient({ workspaceRoot: cwd });
  for (let call = 0; call < calls; call++) {
    if (call === 2) await setTimeout(pauseMs);
    const start = performance.now();
    if (!(await client.call(name, args)).ok) throw new Error(name + " failed");
    console.log(performance.now() - start);
  }
  await client.close();`;

function succeeded<Result extends { isError: boolean }>(result: Result): Result {
  if (result.isError) throw new Error(JSON.stringify(result));
  return result;
}

/** Each gives the milliseconds of every call. */
export const HOSTS: Record<string, (scene: Scene) => Promise<number[]>> = {
  async SDK(scene) {
    const run = execa({ cwd: PROJECT_ROOT, env: scene.env, extendEnv: false, lines: true });
    return (await run`${process.execPath} --input-type module -e ${THROUGH_SDK} ${JSON.stringify(scene)}`).stdout.map(
      Number,
    );
  },
  async Pi({ cwd, env, name, args, calls, pauseMs, modelMs = 0, extension = EXTENSION }) {
    const turns = Array.from(
      { length: calls },
      (_, call) => () => setTimeout((call === 2 && pauseMs) || modelMs, { name, arguments: args }),
    );
    const run = await runPi({ cwd, env, turns, tools: [name], extensions: [extension] });
    return run.calls.map(({ result, durationMs }) => succeeded(result) && durationMs);
  },
  async MCP({ cwd, env, name, args, calls, pauseMs, cli = CLI }) {
    const server = await connectMcp("2.x", cwd, env, { command: [cli, "mcp"] });
    const times = [];
    while (times.length < calls) {
      if (times.length === 2) await setTimeout(pauseMs);
      const start = performance.now();
      succeeded(await server.call({ name, arguments: args }));
      times.push(performance.now() - start);
    }
    await server.close();
    return times;
  },
};

async function commandMs({ cwd, env, name, args, calls }: Scene): Promise<number> {
  const command = async () =>
    succeeded({ isError: (await soffit(["call", name, JSON.stringify(args)], { cwd, env })).failed });
  return (await race({ command }, { rounds: Math.min(calls, 5), warmUps: 0 })).command;
}

function scenesOf({ trees, unity }: Corpora): Scene[] {
  const scene =
    (label: string, cwd: string, env: object, pauseMs = 0) =>
    (name: string, args: object) => {
      const isBuild = /build|sync/.test(name);
      return {
        label,
        cwd,
        env,
        pauseMs,
        name,
        args: isBuild ? { ...args, force: true } : args,
        calls: isBuild ? 2 : CALLS,
      };
    };
  const tour = tourWorkspace();
  const small = scene("7 files", tour.workspace, cleanEnv({ HOME: tour.home }), SETTLE_MS);
  const scenes = tour.calls.filter(({ ok }) => ok).map((call) => small(call.name, call.arguments));
  const project = folderWith({
    "ProjectSettings/ProjectVersion.txt": "m_EditorVersion: 6000.4.1f1\n",
    "Packages/manifest.json": '{ "dependencies": {} }',
    "Packages/latch/package.json": TOUR_FILES["latch/package.json"],
    "Packages/latch/Documentation~/index.md": TOUR_FILES["latch/Documentation~/index.md"],
  });
  scenes.push(scene("1 package", project, cleanEnv({ HOME: tour.home }))("unity_docs_sync", {}));
  for (const tree of trees.slice(0, 1)) {
    const large = scene(basename(tree), tree, cleanEnv(), LARGE_SETTLE_MS);
    const queries = ["deprecated", "timeout", "unreachable"].map((pattern) => ({ pattern, mode: "literal" }));
    scenes.push(
      large("discover_candidate_files", { queries }),
      large("list_matches", { queries }),
      large("ask_system1_files", { task: "source maps lose their file names", directories: ["."] }),
    );
  }
  if (unity) {
    const large = scene("Unity", folderWith(), cleanEnv());
    scenes.push(
      large("unity_docs_build_database", { sourcePath: unity, dbDir: join(folderWith(), "core") }),
      large("unity_docs_info", {}),
      large("unity_docs_search", { query: "make a light cast soft shadows" }),
      large("unity_docs_symbol", { name: "Quaternion.Slerp" }),
      large("unity_docs_show", { page: "Manual/class-Rigidbody" }),
      large("unity_docs_validate", {}),
    );
  }
  return scenes;
}

/** Times every tool through every host. */
export async function printCallTable(corpora: Corpora): Promise<void> {
  const figure = (value: number) => Number(value.toPrecision(value < 10 ? 2 : 3));
  console.log("\nMilliseconds, first call / the next at once / later ones; the CLI's is the whole command.\n");
  console.log(`| Tool | Input | ${Object.keys(HOSTS).join(" | ")} | CLI |\n${"| --- ".repeat(6)}|`);
  for (const scene of scenesOf(corpora)) {
    const cells = [];
    for (const host of Object.values(HOSTS)) {
      const [first, next, ...later] = await host(scene);
      cells.push([first, next, ...(later.length > 0 ? [median(later)] : [])].map(figure).join(" / "));
    }
    console.log(`| \`${scene.name}\` | ${scene.label} | ${cells.join(" | ")} | ${figure(await commandMs(scene))} |`);
  }
}
