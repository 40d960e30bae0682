import { randomUUID } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { chmod, link, mkdir, readdir, realpath, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import stubborn from "stubborn-fs";
import { ceilings } from "../../../generated/unity-docs/ceilings.js";
import { callerName } from "../../../runtime/call/caller-names.js";
import { DocsFailure } from "./failure.js";

/** A draft's name holds its writer's process id, so that a later build can tell an abandoned one. */
const DRAFT_SUFFIX = /^\.(\d+)-[\da-f-]{36}\.tmp$/;

const rename = stubborn.retry.rename({ timeout: ceilings.renameTime * 1000 });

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

/**
 * Readers see the old file or the new one, whenever this is cancelled, killed or cut off from power.
 * A file that is replaced keeps its mode.
 */
export async function publish(
  target: string,
  file: Uint8Array | string,
  { replace, signal }: { replace: boolean; signal?: AbortSignal },
): Promise<void> {
  const draft = `${target}.${process.pid}-${randomUUID()}.tmp`;
  try {
    const mode = statSync(target, { throwIfNoEntry: false })?.mode;
    await writeFile(draft, file, { flag: "wx", flush: true, mode, signal });
    // The umask has narrowed the mode that the draft was made with.
    if (mode !== undefined) await chmod(draft, mode).catch(() => {});
    signal?.throwIfAborted();
    await (replace ? rename(draft, target) : createFrom(draft, target));
  } catch (error) {
    throw error instanceof DocsFailure ? error : writeFailed(target, error);
  } finally {
    await rm(draft, { force: true });
  }
}

export function databaseExists(path: string): Error {
  const remedy = `Set ${callerName("force", true)} to replace it, or give another ${callerName("dbDir")}.`;
  return new DocsFailure("database_exists", `${path} exists. ${remedy}`);
}

/** A link, unlike a rename, fails if another build has taken the name since this one looked. */
async function createFrom(draft: string, target: string): Promise<void> {
  try {
    await link(draft, target);
  } catch {
    if (existsSync(target)) throw databaseExists(target);
    await rename(draft, target); // FAT and some network drives have no links.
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
