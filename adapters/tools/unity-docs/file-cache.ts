import { type Stats, statSync } from "node:fs";
import { isSettled, stampOf } from "../../../runtime/system/file-stamp.js";

/** The last value that was worked out from some files, kept for as long as none of them changes, appears or goes. */
export class FileCache<Value> {
  #last: { key: string; value: Value; stamps: Map<string, string | undefined> } | undefined;

  /** `compute` adds to `read` each path that its value depends on. */
  get(key: string, compute: (read: string[]) => Value): Value {
    const last = this.#last;
    if (last?.key === key && [...last.stamps].every(([path, stamp]) => stampAt(statOf(path)) === stamp))
      return last.value;
    const startedAt = Date.now();
    const read: string[] = [];
    const value = compute(read);
    const stats = read.map(statOf);
    const stamps = new Map(read.map((path, index) => [path, stampAt(stats[index])]));
    this.#last = stats.every((each) => !each || isSettled(each, startedAt)) ? { key, value, stamps } : undefined;
    return value;
  }
}

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined; // A file stands where a folder should, or a folder is closed to this user.
  }
}

function stampAt(stats: Stats | undefined): string | undefined {
  return stats && stampOf(stats);
}
