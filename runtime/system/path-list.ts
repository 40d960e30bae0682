import { isUtf8 } from "node:buffer";

/** As in Python, a name that is not UTF-8 keeps each of its high bytes as a lone surrogate. */
const BYTE_ESCAPE = 0xdc00;

/** Gathers a program's output of NUL-terminated paths, up to a limit. */
export class PathList {
  readonly #chunks: Buffer[] = [];
  #room: number;

  constructor(maxBytes: number) {
    this.#room = maxBytes;
  }

  readonly write = (chunk: Buffer): "stop" | void => {
    this.#room -= chunk.length;
    if (this.#room < 0) return "stop";
    this.#chunks.push(chunk);
  };

  /** What the program printed after its last path. */
  trailer(): string {
    const bytes = Buffer.concat(this.#chunks);
    return bytes.toString("utf8", bytes.lastIndexOf(0) + 1);
  }

  /** The paths that arrived whole, without a leading `./`. */
  paths(): string[] {
    const bytes = Buffer.concat(this.#chunks);
    const names = isUtf8(bytes) ? bytes.toString().split("\0") : bytes.toString("latin1").split("\0").map(escapeBytes);
    names.pop();
    return names.map((name) => (name.startsWith("./") ? name.slice(2) : name));
  }
}

function escapeBytes(latin1: string): string {
  const bytes = Buffer.from(latin1, "latin1");
  if (isUtf8(bytes)) return bytes.toString();
  return latin1.replaceAll(/[\x80-\xff]/g, (byte) => String.fromCharCode(BYTE_ESCAPE + byte.charCodeAt(0)));
}

/** A listed path as `node:fs` takes it. */
export function systemPath(folder: string, path: string): string | Buffer {
  return path.isWellFormed() ? `${folder}/${path}` : Buffer.concat([Buffer.from(`${folder}/`), bytesOf(path)]);
}

/** A listed path as an answer shows it, with U+FFFD for what is not UTF-8. */
export function readablePath(path: string): string {
  return path.isWellFormed() ? path : bytesOf(path).toString();
}

function bytesOf(path: string): Buffer {
  return Buffer.concat(
    [...path].map((unit) => (unit.isWellFormed() ? Buffer.from(unit) : Buffer.of(unit.charCodeAt(0) - BYTE_ESCAPE))),
  );
}
