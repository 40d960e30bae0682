import { randomUUID } from "node:crypto";
import { mkdir, readdir, realpath, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import stubborn from "stubborn-fs";
import { ceilings } from "../../../generated/unity-docs/ceilings.js";
import { DocsFailure } from "./failure.js";

/** A draft's name holds its writer's process id, so that a later build can tell an abandoned one. */
const DRAFT_SUFFIX = /^\.(\d+)-[\da-f-]{36}\.tmp$/;

/** Makes the target's folder, clears it of drafts from killed builds, and returns the target with links resolved. */
export async function prepareTarget(path: string): Promise<string> {
  try {
    await mkdir(dirname(path), { recursive: true });
    const target = await realpath(path).catch(() => path);
    const [folder, name] = [dirname(target), basename(target)];
    for (const entry of await readdir(folder)) {
      const writer = entry.startsWith(name) ? DRAFT_SUFFIX.exec(entry.slice(name.length))?.[1] : undefined;
      if (writer && !isRunning(Number(writer))) await rm(join(folder, entry), { force: true });
    }
    return target;
  } catch (error) {
    throw writeFailed(path, error);
  }
}

/** Readers see the old file or the new one, whenever this is cancelled, killed or cut off from power. */
export async function publish(target: string, file: Uint8Array | string, signal?: AbortSignal): Promise<void> {
  const draft = `${target}.${process.pid}-${randomUUID()}.tmp`;
  try {
    await writeFile(draft, file, { flag: "wx", flush: true, signal });
    signal?.throwIfAborted();
    await stubborn.retry.rename({ timeout: ceilings.renameTime * 1000 })(draft, target);
  } catch (error) {
    await rm(draft, { force: true });
    throw writeFailed(target, error);
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

function writeFailed(path: string, error: unknown): Error {
  const remedy = "Check free space and permissions. Any earlier file there is unchanged.";
  return new DocsFailure("write_failed", `Cannot write ${path} (${(error as Error).message}). ${remedy}`);
}
