import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Client } from "soffit";

/** Ranks a whole workspace through the public tool. A ranking that left files unread must not pass for a fast one. */
export async function rankTree(client: Client, task: string) {
  const dto = await client.call("ask_system1_files", { task, directories: ["."], recursive: true });
  if (!dto.ok) throw new Error(dto.error.message);
  if (!dto.listingComplete || dto.unscoredBy.deadline) throw new Error(`Cut short: ${dto.notices.join(" ")}`);
  return dto;
}

export async function listWithRipgrep(root: string): Promise<string[]> {
  const { rgPath } = await import("@vscode/ripgrep");
  const options = { cwd: root, maxBuffer: Infinity };
  const { stdout } = await promisify(execFile)(rgPath, ["--files", "--null", "--hidden", "--glob=!.git"], options);
  return stdout.split("\0").slice(0, -1);
}
