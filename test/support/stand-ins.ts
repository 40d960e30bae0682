import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { folderWith } from "./workspace.js";

/** Resolves once `condition` holds. The test's own timeout is the limit. */
export async function until(condition: () => unknown): Promise<void> {
  while (!condition()) await setTimeout(2, undefined, { ref: false });
}

export function isAlive(pid: number): boolean {
  try {
    // An orphan that has ended stays in the table until process 1 collects it, which in a container may be never.
    return (
      process.kill(pid, 0) && !(existsSync("/proc/self") && /\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8")))
    );
  } catch {
    return false;
  }
}

/** A program that never finishes, for a search that is still going. */
export function stalledProgram(name: string) {
  const folder = folderWith({ [name]: '#!/bin/sh\necho $$ > "$0.pid"\nexec /bin/sleep 600\n' });
  const path = join(folder, name);
  chmodSync(path, 0o755);
  const pid = () => (existsSync(`${path}.pid`) ? Number(readFileSync(`${path}.pid`, "utf8")) : 0);
  return { folder, path, started: () => until(pid).then(pid) };
}
