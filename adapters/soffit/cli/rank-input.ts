import { createReadStream, fstatSync } from "node:fs";
import type { Readable } from "node:stream";
import type { Command } from "commander";
import { ceilings } from "../../../generated/local-ranking/ceilings.js";
import { ceilings as rankingCeilings } from "../../../generated/ranking/ceilings.js";
import { clipText } from "../../../generated/support/cuts.js";
import { readAtMost } from "../../../runtime/system/streams.js";
import { printable } from "../../../runtime/text/printable.js";

/** A shell gives a pipe or a file. The socket that Node gives a child may stay open for ever, and is not waited on. */
export function inputIsPiped(): boolean {
  const input = fstatSync(0);
  return input.isFIFO() || input.isFile();
}

/** The text of a file, or of standard input for `-`. */
export async function readTaskFile(path: string, command: Command): Promise<string> {
  const text = await textOf(path === "-" ? process.stdin : createReadStream(path)).catch(
    (error: NodeJS.ErrnoException) =>
      command.error(printable(`error: the task file ${path} cannot be read (${error.code}); check its path`)),
  );
  if (text === undefined || text.includes("\0")) command.error("error: the task file is not text, or is far too long");
  return clipText(text, rankingCeilings.wholeTask);
}

async function textOf(stream: Readable): Promise<string | undefined> {
  const bytes = await readAtMost(stream, ceilings.standardInput);
  const { decodeText } = await import("../../../runtime/text/decode.js");
  return bytes && decodeText(bytes);
}

/** The paths on standard input: one a line, or each ended by NUL. */
export async function readPaths(command: Command): Promise<string[]> {
  const text = await textOf(process.stdin);
  if (text === undefined) command.error("error: standard input is too long; name folders instead");
  const names = text.includes("\0")
    ? text.split("\0")
    : text.split(/[\r\n]/).map((line) => withoutGitQuotes(line.trim()));
  return names.filter(Boolean);
}

/** Git prints `é.ts` as `"\303\251.ts"`. */
function withoutGitQuotes(line: string): string {
  if (!/^".+"$/.test(line)) return line;
  const bytes = Buffer.from(line.slice(1, -1))
    .toString("latin1")
    .replace(/\\([0-7]{3}|["\\])/g, (_, code: string) =>
      code.length === 1 ? code : String.fromCharCode(parseInt(code, 8)),
    );
  return Buffer.from(bytes, "latin1").toString();
}
