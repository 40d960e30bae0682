import { isUtf8 } from "node:buffer";
import { StringDecoder } from "node:string_decoder";
import { ceilings } from "../../generated/discovery/ceilings.js";

/** Text from ripgrep. `bytes` is there only when it is not UTF-8, in which case `text` holds U+FFFD. */
export interface RawText {
  text: string;
  bytes?: Buffer;
}

export interface MatchedLine extends RawText {
  number: number;
  /** Where the first match starts, in bytes. */
  offset: number;
}

export interface MatchedFile {
  path: RawText;
  lines: MatchedLine[];
}

/** What holding a line costs, in the unit of `ceilings.commonLines`. */
export function weightOf(line: MatchedLine): number {
  return 1 + Math.floor(line.text.length / ceilings.lineShare);
}

/** Reads `rg --json` in chunks of any size and hands on each file's matching lines, holding a bounded number. */
export class MatchStream {
  /** ripgrep wrote its summary, so it walked everything. */
  finished = false;
  garbled = false;
  droppedLongLine = false;
  /** Files that matched and then proved to be binary. Their lines are withheld. */
  readonly binaryFiles: string[] = [];

  readonly #onFile: (file: MatchedFile) => void;
  readonly #decoder = new StringDecoder();
  /** The start of a message whose end has not come yet; undefined while one that is too long goes by. */
  #pending: string | undefined = "";
  #file: MatchedFile | undefined;
  #weight = 0;

  constructor(onFile: (file: MatchedFile) => void) {
    this.#onFile = onFile;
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
      this.droppedLongLine ||= !fits;
    }
  }

  /** Hands on the lines held so far. Call it last: a run that was cut short leaves a file open. */
  flush(): void {
    const file = this.#take();
    if (file) this.#onFile(file);
  }

  #take(): MatchedFile | undefined {
    const file = this.#file;
    this.#file = undefined;
    this.#weight = 0;
    return file;
  }

  #read(json: string): void {
    const message = parseMessage(json);
    if (message?.type === "match") {
      if (this.#file && this.#file.path.text !== message.path.text) this.flush();
      this.#file ??= { path: message.path, lines: [] };
      this.#file.lines.push(message.line);
      this.#weight += weightOf(message.line);
      if (this.#weight > ceilings.commonLines) this.flush();
    } else if (message?.type === "binary") {
      // Whether ripgrep prints the matches before a NUL depends on its buffers' history, so none of them count.
      const file = this.#take();
      if (file) this.binaryFiles.push(file.path.text);
    } else if (message?.type === "end") this.flush();
    else if (message?.type === "summary") this.finished = true;
    else if (!message) this.garbled = true;
  }
}

/** Reads `rg --count --null`, as far as its records are whole. */
export function* readCounts(output: Buffer): Generator<{ path: RawText; lines: number }> {
  for (const [, name = "", lines] of output.toString("latin1").matchAll(/([^\0]+)\0(\d+)\r?\n/gy)) {
    const bytes = Buffer.from(name, "latin1");
    yield { path: { text: bytes.toString(), bytes: isUtf8(bytes) ? undefined : bytes }, lines: Number(lines) };
  }
}

type Message = { type: "match"; path: RawText; line: MatchedLine } | { type: "binary" | "end" | "summary" | "begin" };

function parseMessage(json: string): Message | undefined {
  try {
    const { type, data } = JSON.parse(json);
    if (type === "begin" || type === "summary") return { type };
    if (type === "end") return { type: typeof data.binary_offset === "number" ? "binary" : "end" };
    const number = data.line_number;
    const offset = data.submatches[0]?.start ?? 0;
    if (type !== "match" || !isCount(number) || number === 0 || !isCount(offset)) return undefined;
    return { type, path: rawText(data.path), line: { number, offset, ...rawText(data.lines) } };
  } catch {
    return undefined;
  }
}

function rawText({ text, bytes: base64 }: { text?: unknown; bytes: string }): RawText {
  if (typeof text === "string") return { text };
  const bytes = Buffer.from(base64.toString(), "base64");
  return { text: bytes.toString(), bytes };
}

function isCount(value: number): boolean {
  return Number.isSafeInteger(value) && value >= 0;
}
