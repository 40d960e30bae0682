import { type ChildProcessByStdio, spawn } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import { ceilings } from "../../generated/runtime/ceilings.js";
import { Deadline } from "./deadline.js";
import type { Environment } from "./session.js";

export interface ProcessRequest {
  program: string;
  args: readonly string[];
  cwd: string;
  /** The whole environment; nothing is inherited. */
  env: Environment;
  input?: Uint8Array;
  signal: AbortSignal;
  deadlineMs: number;
  /** Takes standard output as it comes, so that none piles up. Returning "stop" ends the process. */
  onOutput(chunk: Buffer): "stop" | void;
}

export interface ProcessResult {
  /** Only after "exited" is the output whole. "killed" is a signal from elsewhere. */
  ending: "exited" | "stopped" | "deadline" | "cancelled" | "killed" | "launch_failed";
  exitCode: number | null;
  stderr: string;
  stderrClipped: boolean;
}

type Child = ChildProcessByStdio<Writable | null, Readable, Readable>;

/** Killed if this process exits before they do. */
const running = new Set<Child>();

/** Runs a program without a shell, and resolves once it is gone. Rejects only with what `onOutput` throws. */
export async function runProcess(request: ProcessRequest): Promise<ProcessResult> {
  if (request.signal.aborted) return unstarted("cancelled");
  const child = launch(request);
  if (!child) return unstarted("launch_failed");

  const deadline = new Deadline(request.signal, request.deadlineMs);
  deadline.signal.addEventListener("abort", () => {
    child.kill("SIGKILL");
    // A wrapper script's own children would hold the pipes open after it is killed.
    child.stdout.destroy();
    child.stderr.destroy();
  });
  // A program may end without reading its input. Its exit code tells how it went.
  child.stdin?.on("error", () => {}).end(request.input);

  let stderr = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    if (stderr.length <= ceilings.stderr) stderr += text;
  });

  let stopped = false;
  let thrown: { error: unknown } | undefined;
  child.stdout.on("data", (chunk: Buffer) => {
    if (deadline.signal.aborted) return;
    try {
      stopped = request.onOutput(chunk) === "stop";
    } catch (error) {
      thrown = { error };
    }
    if (stopped || thrown) deadline.cancel();
  });

  await new Promise((resolve) => child.once("close", resolve));
  deadline.release();
  if (thrown) throw thrown.error;

  const ending = (): ProcessResult["ending"] => {
    if (stopped) return "stopped";
    if (deadline.signal.aborted) return deadline.expired ? "deadline" : "cancelled";
    return child.exitCode === null ? "killed" : "exited";
  };
  return {
    ending: ending(),
    exitCode: child.exitCode,
    stderr: stderr.slice(0, ceilings.stderr),
    stderrClipped: stderr.length > ceilings.stderr,
  };
}

function unstarted(ending: ProcessResult["ending"]): ProcessResult {
  return { ending, exitCode: null, stderr: "", stderrClipped: false };
}

function launch({ program, args, cwd, env, input }: ProcessRequest): Child | undefined {
  let child: Child;
  try {
    child = spawn(program, args, {
      cwd,
      env,
      windowsHide: true,
      stdio: [input ? "pipe" : "ignore", "pipe", "pipe"],
    }) as Child;
  } catch {
    return undefined;
  }
  // Node throws some failures to launch, and reports the others by this event and a missing pid.
  child.on("error", () => {});
  if (child.pid === undefined) return undefined;

  if (running.size === 0) process.on("exit", killRunning);
  running.add(child);
  child.once("exit", () => {
    running.delete(child);
    if (running.size === 0) process.off("exit", killRunning);
  });
  return child;
}

function killRunning(): void {
  for (const child of running) child.kill("SIGKILL");
}
