import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const PROJECT_ROOT = fileURLToPath(new URL("../..", import.meta.url));

const made: string[] = [];
process.on("exit", () => {
  for (const folder of made) rmSync(folder, { recursive: true, force: true });
});

/** A fresh folder that holds `files`, and is removed when the tests end. A name that ends in "/" is a folder. */
export function folderWith(files: Record<string, string | Uint8Array> = {}): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "soffit-")));
  made.push(folder);
  writeFiles(folder, files);
  return folder;
}

/** Like `folderWith`, as a git repository for the purposes of ignore files. */
export function workspaceWith(files: Record<string, string | Uint8Array> = {}): string {
  return folderWith({ ".git/": "", ...files });
}

export function writeFiles(folder: string, files: Record<string, string | Uint8Array>): void {
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(name.endsWith("/") ? path : dirname(path), { recursive: true });
    if (!name.endsWith("/")) writeFileSync(path, content);
  }
}

/** An environment with the real PATH and an empty home, so that no test reads or writes the developer's own. */
export function cleanEnv(extra: Record<string, string | undefined> = {}): Record<string, string | undefined> {
  return { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot, HOME: extra.HOME ?? folderWith(), ...extra };
}
