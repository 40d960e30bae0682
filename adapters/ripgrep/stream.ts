import { StringDecoder } from "node:string_decoder";
import { ceilings } from "../../generated/workspace/ceilings.js";
import { isWholeWord } from "../../runtime/text/words.js";

/** A matching line, with its first match that is a whole word, or else its first match. */
export interface MatchedLine {
  /** From 1. */
  number: number;
  /** May end in CR or LF. What is not UTF-8 shows as U+FFFD. */
  text: string;
  /** Where the match starts and ends in `text`. */
  start: number;
  end: number;
  /** Where it starts in the line's bytes, if `text` cannot tell. */
  offset?: number;
}

interface Submatch {
  start: number;
  end: number;
}

/** Reads `rg --json` in chunks of any size and hands on each file's matching lines, holding a bounded amount. */
export class MatchStream {
  /** ripgrep wrote its summary, so it searched everything. */
  finished = false;
  garbled = false;
  readonly longLines = new Set<string>();

  readonly #onLines: (path: string, lines: MatchedLine[]) => void;
  readonly #decoder = new StringDecoder();
  /** The start of a message whose end has not come yet; undefined while one that is too long goes by. */
  #pending: string | undefined = "";
  #path = "";
  #lines: MatchedLine[] = [];
  #held = 0;

  constructor(onLines: (path: string, lines: MatchedLine[]) => void) {
    this.#onLines = onLines;
  }

  write(chunk: Buffer): void {
    for (const [index, piece] of this.#decoder.write(chunk).split("\n").entries()) {
      if (index > 0) {
        if (this.#pending) this.#read(this.#pending);
        this.#pending = "";
      }
      if (this.#pending === undefined) continue;
      const fits = this.#pending.length + piece.length <= ceilings.pendingLine;
      this.#pending = fits ? this.#pending + piece : undefined;
      if (!fits) this.longLines.add(this.#path);
    }
  }

  /** Hands on the lines held so far. Call it last: a run that was cut short leaves a file open. */
  flush(): void {
    const lines = this.#lines;
    this.#lines = [];
    this.#held = 0;
    if (lines.length > 0) this.#onLines(this.#path, lines);
  }

  #read(json: string): void {
    const message = parseMessage(json);
    if (!message) this.garbled = true;
    else if (message.type === "summary") this.finished = true;
    else if (message.type === "match") {
      this.#lines.push(message.line);
      this.#held += json.length;
      if (this.#held > ceilings.pendingText) this.flush();
    } else {
      this.flush();
      this.#path = message.path;
    }
  }
}

type Message = { type: "match"; line: MatchedLine } | { type: "begin" | "end"; path: string } | { type: "summary" };

function parseMessage(json: string): Message | undefined {
  try {
    const { type, data } = JSON.parse(json);
    if (type === "summary") return { type };
    if (type === "begin" || type === "end") return { type, path: data.path.text.replace(/^\.\//, "") };
    const { line_number: number, lines, submatches } = data;
    if (type !== "match" || !Number.isSafeInteger(number) || number < 1) return undefined;
    return { type, line: lineOf(number, lines, submatches.slice(0, ceilings.comparedMatches)) };
  } catch {
    return undefined;
  }
}

function lineOf(number: number, given: { text?: string; bytes: string }, submatches: Submatch[]): MatchedLine {
  const bytes = typeof given.text === "string" ? Buffer.from(given.text) : Buffer.from(given.bytes, "base64");
  const text = given.text ?? bytes.toString();
  const indexOf = (offset: number): number =>
    bytes.length === text.length ? offset : bytes.toString("utf8", 0, offset).length;

  let first: MatchedLine | undefined;
  for (const { start, end } of submatches) {
    if (!(Number.isInteger(start) && start >= 0 && end >= start && end <= bytes.length))
      throw new RangeError("The match is not in its line.");
    const line = { number, text, start: indexOf(start), end: indexOf(end), offset: start };
    if (isWholeWord(text, line.start, line.end)) return line;
    first ??= line;
  }
  return first ?? { number, text, start: 0, end: 0 };
}
