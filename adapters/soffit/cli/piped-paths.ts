import { fstatSync } from "node:fs";
import type { Command } from "commander";
import { ceilings } from "../../../generated/local-ranking/ceilings.js";
import { readAtMost } from "../../../runtime/system/streams.js";

export function inputIsRedirected(): boolean {
  return !fstatSync(0).isCharacterDevice();
}

/** The paths on standard input: one a line, or each ended by NUL. */
export async function readPaths(command: Command): Promise<string[]> {
  const bytes = await readAtMost(process.stdin, ceilings.standardInput);
  if (!bytes) command.error("error: standard input is too long; name folders instead");
  const { decodeText } = await import("../../../runtime/text/decode.js");
  const text = decodeText(bytes);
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
