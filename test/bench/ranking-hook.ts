import { readFileSync } from "node:fs";
import { join } from "node:path";
import { EXTENSION, runPi } from "../support/pi.js";
import { folderWith, workspaceWith } from "../support/workspace.js";
import { median, type Results } from "./harness.js";
import { syntheticFiles } from "./ranking-scale.js";

const HOOKS_ON = { version: 2, mode: "auto", provider: "local", consumers: { fileDiscovery: { mode: "active" } } };
const FINDS = 15;

/** Pi runs hooks in the order of loading, so two extensions around ours time exactly what it adds. */
const STOPWATCH = {
  "start.js": `export default (pi) => pi.on("tool_result", () => void (globalThis.hookStart = performance.now()));`,
  "stop.js": `import { appendFileSync } from "node:fs";
    export default (pi) => pi.on("tool_result", () => appendFileSync(process.env.LAPS, performance.now() - globalThis.hookStart + "\\n"));`,
};

export async function measureHook(results: Results): Promise<void> {
  const cwd = workspaceWith({ ...syntheticFiles(300), ".ai/system1.json": JSON.stringify(HOOKS_ON) });
  const stopwatch = folderWith(STOPWATCH);
  const { calls } = await runPi({
    cwd,
    prompts: ["Retry the request after a timeout."],
    turns: Array.from({ length: FINDS }, () => ({ name: "find", arguments: { pattern: "*.ts" } })),
    tools: ["find"],
    extensions: [join(stopwatch, "start.js"), EXTENSION, join(stopwatch, "stop.js")],
    env: { LAPS: join(stopwatch, "laps") },
  });
  if (calls.some(({ result }) => result.details.fileDiscovery.total !== 300)) throw new Error("A find was not ranked.");

  const [first, ...warm] = readFileSync(join(stopwatch, "laps"), "utf8").trim().split("\n").map(Number);
  results.figure("Hook on a find of 300 files in Pi, first", first, "ms");
  results.figure("Hook on a find of 300 files in Pi, warm", median(warm), "ms", { atMost: 10 });
}
