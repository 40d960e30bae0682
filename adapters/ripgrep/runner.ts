import pLimit, { type LimitFunction } from "p-limit";
import { ceilings } from "../../generated/workspace/ceilings.js";
import { type ProcessRequest, type ProcessResult, runProcess } from "../../runtime/system/process.js";
import type { Session } from "../../runtime/system/session.js";
import { locateRipgrep } from "./locate.js";

/** How a run ended. Only after "complete" is a missing match evidence of anything. */
export interface Outcome {
  ending:
    | "complete"
    | "invalid_regex"
    | "timeout"
    | "cancelled"
    | "not_run"
    | "unreadable"
    | "interrupted"
    | "launch_failed";
  exitCode: number | null;
}

export const COMPLETE: Outcome = { ending: "complete", exitCode: 0 };

export interface Run extends Outcome {
  /** The paths that could not be read, as ripgrep printed them. */
  unreadable: string[];
  /** What ripgrep found wrong with a regex. */
  regexError?: string;
}

/** No usable ripgrep was found. The message gives the remedy. */
export class RipgrepMissing extends Error {}

// A mapped file that shrinks kills ripgrep.
const COMMON_FLAGS = ["--no-config", "--no-mmap", "--path-separator=/"];
const REGEX_COMPLAINT = /regex|pattern contains|not allowed|Unicode|empty character class/;
/** Neither a faulty line in an ignore file nor a file that has just been deleted hides anything. */
const HARMLESS_COMPLAINT = /: line \d+: (?:error parsing glob '|stream did not contain)|\(os error 2\)$/;
const PATH_COMPLAINT = /^(?:rg: )?\.\/(.*?): (?:IO error for operation on .*: )?[^:]*\(os error \d+\)$/;

/** Starts the ripgrep processes of one call. */
export class Runner {
  /** Once a launch has failed, no more are tried. */
  launchFailed = false;
  readonly session: Session;
  readonly signal: AbortSignal;
  /** For each process. */
  readonly deadlineMs: number;

  #limit: LimitFunction | undefined;
  #ripgrep: ReturnType<typeof locateRipgrep> | undefined;

  constructor(session: Session, signal: AbortSignal, deadlineMs: number) {
    this.session = session;
    this.signal = signal;
    this.deadlineMs = deadlineMs;
  }

  async run(request: Pick<ProcessRequest, "args" | "cwd" | "input" | "onOutput">): Promise<Run> {
    const result = await this.#start({ ...request, args: [...COMMON_FLAGS, ...request.args] });
    if (!result) return { ending: this.signal.aborted ? "cancelled" : "not_run", exitCode: null, unreadable: [] };
    this.launchFailed ||= result.ending === "launch_failed";
    return { unreadable: [], exitCode: result.exitCode, ...judge(result) };
  }

  /**
   * Before 15.2, ripgrep misplaces the anchored rules of a parent folder's .gitignore unless it runs in its only root:
   * with two roots it applies one's rules to the other, and skips files that nothing ignores.
   */
  async canWalkSeveralRoots(): Promise<boolean> {
    const known = this.session.use(knownVersion);
    if (!known.banner) {
      const onOutput = (chunk: Buffer): void => void (known.banner ??= chunk.toString());
      await this.#start({ args: ["--version"], cwd: this.session.workspaceRoot, onOutput });
    }
    const [, major = 0, minor = 0] = known.banner?.match(/^ripgrep (\d+)\.(\d+)/)?.map(Number) ?? [];
    return major > 15 || (major === 15 && minor >= 2);
  }

  async #start(
    request: Pick<ProcessRequest, "args" | "cwd" | "input" | "onOutput">,
  ): Promise<ProcessResult | undefined> {
    const ripgrep = await (this.#ripgrep ??= locateRipgrep(this.session));
    if ("problem" in ripgrep) throw new RipgrepMissing(ripgrep.problem);
    this.#limit ??= pLimit(ceilings.processes);
    return this.#limit(async () => {
      if (this.launchFailed || this.signal.aborted) return undefined;
      return runProcess({ ...request, ...ripgrep, signal: this.signal, deadlineMs: this.deadlineMs });
    });
  }
}

function knownVersion(): { banner?: string } {
  return {};
}

function judge({ ending, exitCode, stderr, stderrClipped }: ProcessResult): Pick<Run, "ending"> & Partial<Run> {
  if (ending === "deadline") return { ending: "timeout" };
  if (ending === "cancelled" || ending === "launch_failed") return { ending };
  if (ending !== "exited" || (exitCode ?? 0) > 2) return { ending: "interrupted" };
  if (exitCode !== 2) return { ending: "complete" };

  const complaints = stderr
    .trimEnd()
    .split(/\r?\n/)
    .filter((line) => !HARMLESS_COMPLAINT.test(line));
  const unreadable = complaints.flatMap((line) => PATH_COMPLAINT.exec(line)?.[1] ?? []);
  // With every complaint accounted for, all that is not named was searched.
  if (unreadable.length === complaints.length && !stderrClipped) return { ending: "complete", unreadable };
  if (unreadable.length > 0) return { ending: "unreadable", unreadable };
  return REGEX_COMPLAINT.test(stderr) ? { ending: "invalid_regex", regexError: stderr } : { ending: "interrupted" };
}

/** With ./ in front, no name can pass for a flag or for standard input. */
export function pathArgument(path: string): string {
  return path === "." ? "./" : `./${path}`;
}
