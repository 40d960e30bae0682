import { type Expression, patternFlags } from "./patterns.js";
import { pathArgument, type Run, type Runner } from "./runner.js";
import { type MatchedLine, MatchStream } from "./stream.js";

export interface SearchRequest {
  pattern: Expression;
  cwd: string;
  /** Paths relative to `cwd`, or the bytes to search. */
  subject: readonly string[] | Buffer;
  /** The most lines to report from one file. */
  maxLines?: number;
  /** Takes each file's lines in order, a long file's in parts. */
  onLines(path: string, lines: MatchedLine[]): void;
}

export interface SearchRun extends Run {
  /** The files with a matching line that was too long to read. */
  longLines: string[];
}

const FLAGS = ["--json", "--line-number", "--text", "--no-ignore"];
/** Matches nothing, but takes the regex past the size up to which ripgrep builds a full DFA: 25 ms for one `\w`. */
const NO_FULL_DFA = "--regexp=x{1000}^x";

/** Finds the lines that match one pattern in the given text files. */
export async function searchWithRipgrep(runner: Runner, request: SearchRequest): Promise<SearchRun> {
  const { pattern, cwd, subject, maxLines, onLines } = request;
  const stream = new MatchStream(onLines);
  const isPiped = Buffer.isBuffer(subject);
  const args = [
    ...FLAGS,
    ...patternFlags([pattern]),
    ...(pattern.wholeWords ? ["--word-regexp"] : []),
    ...(pattern.isLiteral ? [] : [NO_FULL_DFA]),
    ...(maxLines ? [`--max-count=${maxLines}`] : []),
    ...(isPiped ? ["-"] : subject.map(pathArgument)),
  ];
  const run = await runner.run({
    args,
    cwd,
    input: isPiped ? subject : undefined,
    onOutput: (chunk) => stream.write(chunk),
  });
  stream.flush();
  const isCutShort = run.ending === "complete" && (!stream.finished || stream.garbled);
  return { ...run, ...(isCutShort && { ending: "interrupted" }), longLines: [...stream.longLines] };
}
