import { execa } from "execa";
import { PROJECT_ROOT } from "./workspace.js";

interface FreshCall {
  workspaceRoot: string;
  env?: object;
  nodeFlags?: string[];
  /** Kills the process after this many milliseconds. */
  timeout?: number;
}

const CALLS = `
  import { monitorEventLoopDelay } from "node:perf_hooks";
  import { createClient } from "soffit";
  const { workspaceRoot, env, calls } = JSON.parse(process.argv[1]);
  const client = createClient({ workspaceRoot, env });
  const delay = monitorEventLoopDelay();
  delay.enable();
  const answers = [];
  for (const [name, args] of calls) {
    const start = performance.now();
    const answer = await client.answer(name, args);
    const ms = performance.now() - start;
    const peakMb = (process.resourceUsage().maxRSS * 1024) / 1e6;
    answers.push({ ...answer, ms, peakMb, stallMs: delay.max / 1e6 });
  }
  console.log(JSON.stringify(answers));
  await client.close();`;

/** A process inherits its parent's peak of memory, so a small parent is put in between. */
const LAUNCHER = `
  const [timeout, ...args] = process.argv.slice(1);
  require("node:child_process").execFileSync(process.execPath, args, { stdio: "inherit", timeout: Number(timeout) });`;

/** Makes one call in a process of its own. Gives `dto`, `report`, `ms`, `peakMb`, and the longest `stallMs`. */
export async function callInFreshProcess(name: string, args: object, options: FreshCall) {
  return (await callsInFreshProcess([[name, args]], options))[0];
}

/** The same for several calls of one client, one after another. */
export async function callsInFreshProcess(
  calls: [string, object][],
  { nodeFlags = [], timeout = 0, ...client }: FreshCall,
) {
  const call = [...nodeFlags, "--input-type=module", "--eval", CALLS, JSON.stringify({ ...client, calls })];
  const { stdout } = await execa(process.execPath, ["--eval", LAUNCHER, "--", String(timeout), ...call], {
    cwd: PROJECT_ROOT,
  });
  return JSON.parse(stdout);
}
