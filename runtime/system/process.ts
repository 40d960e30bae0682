import { channel } from "node:diagnostics_channel";
import type { EventEmitter } from "node:events";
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

/** Runs a program without a shell, and resolves once it is gone. Rejects only with what `onOutput` throws. */
export async function runProcess(request: ProcessRequest): Promise<ProcessResult> {
  // Loading execa takes longer than a small search, so tools that start no process don't pay for it.
  const { execa } = await import("execa");
  if (request.signal.aborted) return unstarted("cancelled");

  const deadline = new Deadline(request.signal, request.deadlineMs);
  const child = launch(() =>
    execa(request.program, request.args, {
      cwd: request.cwd,
      env: request.env,
      extendEnv: false,
      ...(request.input ? { input: request.input } : { stdin: "ignore" }),
      buffer: false,
      reject: false,
      cancelSignal: deadline.signal,
      killSignal: "SIGKILL",
    }),
  );
  if (!child) {
    deadline.release();
    return unstarted("launch_failed");
  }
  // A wrapper script's own children would hold the pipes open after it is killed.
  deadline.signal.addEventListener("abort", () => {
    child.stdout.destroy();
    child.stderr.destroy();
  });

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

  const { exitCode, signal } = await child;
  deadline.release();
  if (thrown) throw thrown.error;

  const ending = (): ProcessResult["ending"] => {
    if (stopped) return "stopped";
    if (deadline.signal.aborted) return deadline.expired ? "deadline" : "cancelled";
    if (exitCode !== undefined) return "exited";
    return signal ? "killed" : "launch_failed";
  };
  return {
    ending: ending(),
    exitCode: exitCode ?? null,
    stderr: stderr.slice(0, ceilings.stderr),
    stderrClipped: stderr.length > ceilings.stderr,
  };
}

function unstarted(ending: ProcessResult["ending"]): ProcessResult {
  return { ending, exitCode: null, stderr: "", stderrClipped: false };
}

/** Out of file descriptors, execa throws before it listens to its child, whose error event would then end the host. */
function launch<Child>(start: () => Child): Child | undefined {
  const births = channel("child_process");
  const listen = (birth: unknown): void => void (birth as { process: EventEmitter }).process.on("error", () => {});
  births.subscribe(listen);
  try {
    return start();
  } catch {
    return undefined;
  } finally {
    births.unsubscribe(listen);
  }
}
