import { execa } from "execa";
import { PROJECT_ROOT } from "./workspace.js";

interface FreshCall {
  workspaceRoot: string;
  env?: object;
  nodeFlags?: string[];
  /** Kills the process after this many milliseconds. */
  timeout?: number;
}

const ONE_CALL = `
  import { monitorEventLoopDelay } from "node:perf_hooks";
  import { createClient } from "soffit";
  const { workspaceRoot, env, name, args } = JSON.parse(process.argv[1]);
  const client = createClient({ workspaceRoot, env });
  const delay = monitorEventLoopDelay();
  delay.enable();
  const start = performance.now();
  const answer = await client.answer(name, args);
  const ms = performance.now() - start;
  const peakMb = (process.resourceUsage().maxRSS * 1024) / 1e6;
  console.log(JSON.stringify({ ...answer, ms, peakMb, stallMs: delay.max / 1e6 }));
  await client.close();`;

/** A process inherits its parent's peak of memory, so a small parent is put in between. */
const LAUNCHER = `
  const [timeout, ...args] = process.argv.slice(1);
  require("node:child_process").execFileSync(process.execPath, args, { stdio: "inherit", timeout: Number(timeout) });`;

/** Makes one call in a process of its own. Gives `dto`, `report`, `ms`, `peakMb`, and the longest `stallMs`. */
export async function callInFreshProcess(
  name: string,
  args: object,
  { nodeFlags = [], timeout = 0, ...client }: FreshCall,
) {
  const call = [...nodeFlags, "--input-type=module", "--eval", ONE_CALL, JSON.stringify({ ...client, name, args })];
  const { stdout } = await execa(process.execPath, ["--eval", LAUNCHER, "--", String(timeout), ...call], {
    cwd: PROJECT_ROOT,
  });
  return JSON.parse(stdout);
}
