import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Session } from "../../../runtime/system/session.js";

/** The file that marks a Unity project, from the project's folder. */
export const VERSION_FILE = join("ProjectSettings", "ProjectVersion.txt");
/** Puts the code of its folder in an assembly: one that it defines, or one that it refers to. */
export const ASSEMBLY_FILE = /\.asm(?:def|ref)$/i;

/** The nearest folder at or above `start` that holds `marker`. Each path that is tried is added to `read`. */
export function folderWith(marker: string, start: string, read: string[] = []): string | undefined {
  read.push(join(start, marker));
  if (existsSync(join(start, marker))) return start;
  return dirname(start) === start ? undefined : folderWith(marker, dirname(start), read);
}

export function configFolder(session: Session): string {
  return join(session.home, ".pi", "unity-docs");
}

export function configPath(session: Session): string {
  return join(configFolder(session), "config.json");
}
