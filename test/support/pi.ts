import { join } from "node:path";
import { execa } from "execa";
import { callIdOf, startScriptedModel, type Turn } from "./scripted-model.js";
import { cleanEnv, folderWith, PROJECT_ROOT, writeFiles } from "./workspace.js";

export const PI = join(PROJECT_ROOT, "node_modules/@earendil-works/pi-coding-agent/dist/bundle/cli.js");
export const EXTENSION = join(PROJECT_ROOT, "dist/adapters/soffit/pi/extension.js");

const [major, minor] = process.versions.node.split(".").map(Number);
const canRunPi = major > 22 || (major === 22 && minor >= 19);

/** `describe`, for tests that run Pi. */
export function describeWithPi(title: string, tests: () => void): void {
  if (canRunPi) describe(title, tests);
  else describe.skip(`${title} (skipped: Pi needs Node 22.19)`, tests);
}

export interface PiRun {
  cwd: string;
  /** What the model does, one turn each. */
  turns?: Turn[];
  /** The user's messages. Each next one is sent after a "stop". */
  prompts?: string[];
  extensions?: string[];
  /** Built-in tools to turn on, such as find or codemode. */
  tools?: string[];
  env?: Record<string, string | undefined>;
  agentDir?: string;
  /** Replaces --no-session. */
  sessionArgs?: string[];
}

/** Runs the real `pi` offline against a scripted model. `calls[n]` is what became of turn n. */
export async function runPi(run: PiRun) {
  const { cwd, turns = [], prompts = ["Go."], extensions = [EXTENSION], tools = [], agentDir = folderWith() } = run;
  const model = await startScriptedModel(turns);
  writeFiles(agentDir, { "models.json": model.modelsFile });
  const args = [
    "--offline",
    "--print",
    "--mode",
    "json",
    "--model",
    model.id,
    ...(run.sessionArgs ?? ["--no-session"]),
    ...extensions.flatMap((extension) => ["--extension", extension]),
    ...(tools.length > 0 ? ["--tools", tools.map((tool) => `+${tool}`).join()] : []),
  ];
  const env = cleanEnv({ ...run.env, PI_CODING_AGENT_DIR: agentDir });
  const options = { cwd, env, extendEnv: false, stdin: "ignore", timeout: 120_000 } as const;
  const { stdout, stderr, durationMs } = await execa(
    process.execPath,
    [PI, ...args, "--", ...prompts],
    options,
  ).finally(model.stop);

  const events = stdout
    .split("\n")
    .filter((line) => line.startsWith("{"))
    .map((line) => JSON.parse(line));
  const messages = model.requests.flatMap((request) => request.messages);
  const calls = turns.map((_, turn) => {
    const own = events.filter((event) => event.toolCallId === callIdOf(turn));
    const end = own.find((event) => event.type === "tool_execution_end");
    return {
      result: end && { ...end.result, isError: end.isError },
      durationMs: end?.durationMs,
      updates: own.filter((event) => event.type === "tool_execution_update").map((event) => event.partialResult),
      /** What the model was given to read. */
      modelText: textOf(messages.find((message) => message.tool_call_id === callIdOf(turn))?.content),
    };
  });
  return { calls, events, requests: model.requests, stderr, durationMs };
}

/** Drives Pi as an editor would, sending each prompt when the last is done. Returns what Pi showed the user. */
export async function runPiInteractively(
  prompts: string[],
  turns,
  answers: { confirmed?: boolean; value?: string },
  { root, env },
) {
  const model = await startScriptedModel(turns);
  const PI_CODING_AGENT_DIR = folderWith({ "models.json": model.modelsFile });
  const args = ["--offline", "--mode", "rpc", "--no-session", "--model", model.id, "-e", EXTENSION, "--tools", "+find"];
  const pi = execa(process.execPath, [PI, ...args], {
    cwd: root,
    env: { ...env, PI_CODING_AGENT_DIR },
    extendEnv: false,
  });
  const send = (command: object) => pi.stdin.write(`${JSON.stringify(command)}\n`);
  const waiting = [...prompts];
  const shown = [];

  send({ type: "prompt", message: waiting[0] });
  for await (const line of pi) {
    const event = JSON.parse(line);
    if (event.type === "extension_ui_request") shown.push(event);
    const answer =
      event.method === "confirm" ? answers.confirmed : event.method === "select" ? answers.value : undefined;
    if (answer !== undefined) send({ type: "extension_ui_response", id: event.id, ...answers });
    if (event.type !== (waiting[0]?.startsWith("/") ? "response" : "agent_settled")) continue;
    waiting.shift();
    if (waiting.length > 0) send({ type: "prompt", message: waiting[0] });
    else pi.stdin.end();
  }
  model.stop();
  return { shown, toModel: JSON.stringify(model.requests) };
}

function textOf(content) {
  return Array.isArray(content) ? content.map((part) => part.text).join("\n") : content;
}
