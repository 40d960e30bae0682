import { readFileSync } from "node:fs";
import { ceilings } from "../../../../generated/word-index/ceilings.js";
import { isInside } from "../../../../runtime/system/paths.js";

export interface WatchLimits {
  watches: number;
  /** How many events the kernel keeps before it drops the rest. */
  queuedEvents: number;
}

/** On these, every change passes through this kernel, which reports it before the change returns. */
const LOCAL_FILE_SYSTEMS = ["ext2", "ext3", "ext4", "xfs", "btrfs", "zfs", "f2fs", "tmpfs", "overlay"];

/** What may be used to watch the real path `root`, or why watchers cannot be trusted there. */
export function watchLimitsOf(root: string, watches?: number): WatchLimits | { problem: string } {
  if (process.platform !== "linux") return { problem: "file events are only known to be complete on Linux" };
  try {
    const foreign = findForeignMount(root, readFileSync("/proc/self/mounts", "utf8"));
    if (foreign) return { problem: `${foreign.path} is on ${foreign.type}, which may not report every change` };
    const setting = (name: string): number => Number(readFileSync(`/proc/sys/fs/inotify/${name}`, "utf8"));
    return {
      watches: watches ?? Math.floor((setting("max_user_watches") * ceilings.watchPercent) / 100),
      queuedEvents: setting("max_queued_events"),
    };
  } catch {
    return { problem: "inotify's limits cannot be read from /proc" };
  }
}

/** The mount that holds `root`, or one inside it, if it is not local. `table` is in the form of fstab(5). */
export function findForeignMount(root: string, table: string): { path: string; type: string } | undefined {
  const mounts = table
    .trim()
    .split("\n")
    .map((line) => {
      const [, path = "", type = ""] = line.split(" ");
      return { path: path.replace(/\\([0-7]{3})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 8))), type };
    });
  const above = mounts.filter(({ path }) => isInside(path, root)).sort((a, b) => a.path.length - b.path.length);
  const below = mounts.filter(({ path }) => path !== root && isInside(root, path));
  return [...above.slice(-1), ...below].find(({ type }) => !LOCAL_FILE_SYSTEMS.includes(type));
}
