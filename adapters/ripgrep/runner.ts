import pLimit from "p-limit";
import { ceilings } from "../../generated/discovery/ceilings.js";
import type { ErrorCause } from "../../generated/discovery/types.js";
import { type ProcessRequest, type ProcessResult, runProcess } from "../../runtime/system/process.js";
import type { Ripgrep } from "./locate.js";
import type { Pattern } from "./patterns.js";
import { type MatchedFile, MatchStream, type RawText, readCounts } from "./stream.js";

/** How a run ended. Only after "complete" is a missing match evidence of anything. */
export interface Outcome {
  ending: "complete" | "stopped" | "invalid_regex" | "timeout" | "cancelled" | "not_run" | ErrorCause;
  exitCode: number | null;
}

export interface Target {
  patterns: readonly Pattern[];
  flags: readonly string[];
  cwd: string;
  /** Paths relative to `cwd`, or the bytes to search. */
  subject: readonly string[] | Buffer;
}

interface Run extends Target {
  /** Returning "stop" ends the run, and nothing more is handed on. */
  onFile(file: MatchedFile): "stop" | void;
}

// A mapped file that shrinks kills ripgrep, and only its start is checked for being binary.
const COMMON_FLAGS = ["--no-config", "--no-mmap"];
/** Any other glob is valid, which saves a process. */
const BREAKABLE_GLOB = /[[{}\\]/;
const REGEX_COMPLAINT = /regex|pattern contains|not allowed|Unicode|empty character class/;

/** Starts the ripgrep processes of one call. */
export class Runner {
  /** Once a launch has failed, no more are tried. */
  launchFailed = false;
  readonly signal: AbortSignal;
  /** For each process. */
  readonly deadlineMs: number;

  readonly #ripgrep: Ripgrep;
  readonly #limit = pLimit(ceilings.processes);

  constructor(ripgrep: Ripgrep, signal: AbortSignal, deadlineMs: number) {
    this.#ripgrep = ripgrep;
    this.signal = signal;
    this.deadlineMs = deadlineMs;
  }

  async search({ onFile, ...target }: Run): Promise<Outcome> {
    let stopped = false;
    const stream = new MatchStream((file) => {
      stopped ||= onFile(file) === "stop";
    });
    const result = await this.#start({
      ...invocation(["--json", "--line-number"], target),
      onOutput(chunk) {
        stream.write(chunk);
        return stopped ? "stop" : undefined;
      },
    });
    stream.flush();
    if (!result) return { ending: "not_run", exitCode: null };
    this.launchFailed ||= result.ending === "launch_failed";
    const namesBinary = stream.binaryFiles.some((file) => pathsOf(target).includes(file));
    return { ending: stopped ? "stopped" : endingOf(result, stream, namesBinary), exitCode: result.exitCode };
  }

  /** Hands on each file's number of matching lines. Resolves to whether ripgrep counted everything. */
  async count(target: Target, onFile: (path: RawText, lines: number) => void): Promise<boolean> {
    const chunks: Buffer[] = [];
    const result = await this.#start({
      ...invocation(["--count", "--with-filename", "--null"], target),
      onOutput: (chunk) => void chunks.push(chunk),
    });
    for (const { path, lines } of readCounts(Buffer.concat(chunks))) onFile(path, lines);
    return (
      result?.ending === "exited" && (result.exitCode === 0 || result.exitCode === 1 || onlyBadIgnoreRules(result))
    );
  }

  /** The first of `globs` that ripgrep cannot parse. */
  async findInvalidGlob(globs: readonly string[], cwd: string): Promise<string | undefined> {
    if (!globs.some((glob) => BREAKABLE_GLOB.test(glob))) return undefined;
    const args = ["--no-config", ...globs.map((glob) => `--glob=${glob}`), "--regexp=.", "-"];
    const result = await this.#start({ args, cwd, input: Buffer.alloc(0), onOutput() {} });
    return globs.find((glob) => result?.stderr.includes(`error parsing glob '${glob}'`));
  }

  /** ripgrep's major and minor version, if it says. */
  async version(cwd: string): Promise<number[] | undefined> {
    let banner: string | undefined;
    await this.#start({ args: ["--version"], cwd, onOutput: (chunk) => void (banner ??= chunk.toString()) });
    const [, major, minor] = banner?.match(/^ripgrep (\d+)\.(\d+)/) ?? [];
    return major ? [Number(major), Number(minor)] : undefined;
  }

  #start(request: Pick<ProcessRequest, "args" | "cwd" | "input" | "onOutput">): Promise<ProcessResult | undefined> {
    const { program, env } = this.#ripgrep;
    return this.#limit(async () => {
      if (this.launchFailed || this.signal.aborted) return undefined;
      return runProcess({ ...request, program, env, signal: this.signal, deadlineMs: this.deadlineMs });
    });
  }
}

function invocation(format: readonly string[], target: Target): Pick<ProcessRequest, "args" | "cwd" | "input"> {
  const { patterns, flags, cwd, subject } = target;
  const args = [
    ...COMMON_FLAGS,
    ...format,
    ...flags,
    ...(patterns.some((pattern) => !pattern.literal && !pattern.namesCarriageReturn) ? ["--crlf"] : []),
    ...patterns.map((pattern) => `--regexp=${pattern.source}`),
    ...pathsOf(target),
  ];
  return { args, cwd, input: Buffer.isBuffer(subject) ? subject : undefined };
}

/** With ./ in front, no name can pass for a flag or for standard input. */
function pathsOf({ subject }: Target): string[] {
  return Buffer.isBuffer(subject) ? ["-"] : subject.map((path) => (path === "." ? path : `./${path}`));
}

function endingOf(result: ProcessResult, stream: MatchStream, namesBinary: boolean): Outcome["ending"] {
  if (result.ending === "deadline") return "timeout";
  if (result.ending === "cancelled" || result.ending === "launch_failed") return result.ending;
  if (!stream.finished && result.exitCode === 2 && REGEX_COMPLAINT.test(result.stderr)) return "invalid_regex";
  if (!stream.finished || stream.garbled || result.exitCode === null || result.exitCode > 2) return "interrupted";
  if (stream.droppedLongLine) return "long_line";
  if (namesBinary) return "binary_file";
  return result.exitCode === 2 && !onlyBadIgnoreRules(result) ? "unreadable" : "complete";
}

/** ripgrep also exits with 2 over a faulty line in a parent's ignore file, having searched everything. */
function onlyBadIgnoreRules({ stderr, stderrClipped }: ProcessResult): boolean {
  const complaints = stderr.trimEnd().split("\n");
  return !stderrClipped && complaints.every((line) => /: line \d+: error parsing glob '/.test(line));
}
