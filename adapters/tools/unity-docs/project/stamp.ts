import { readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { stampOf } from "../../../../runtime/system/file-stamp.js";
import { ASSEMBLY_FILE } from "../known-paths.js";
import { isAsset } from "../skipped.js";
import { READER_REVISION } from "../store/format.js";
import { digest, isEditable, type ProjectPackage } from "./packages.js";

const NEVER_READ = /^\.|^node_modules$/;
/** Assets that a page may show as a code sample. */
const SAMPLE = /\.(?:js|css)$/i;

/** Changes when a build of the package would come out differently. Only an editable package's files are looked at. */
export function packageStamp(found: ProjectPackage): string {
  const { folder = "", source } = found;
  if (folder && isEditable(found)) return filesStamp(filesIn(folder), folder);
  // The lock file may name a commit that Unity has yet to unpack. The folder's name changes when it does.
  return stampFrom([source === "git" ? basename(folder) : ""]);
}

/** The files are named from `folder` on, since a link may lead to the same folder by another path. */
export function filesStamp(paths: string[], folder: string): string {
  return stampFrom(
    paths.map((path) => {
      const stats = statSync(path, { throwIfNoEntry: false });
      return `${path.slice(folder.length)} ${stats && stampOf(stats)}`;
    }),
  );
}

function stampFrom(facts: string[]): string {
  return digest([READER_REVISION, ...facts].join("\n"));
}

function filesIn(folder: string): string[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !NEVER_READ.test(name));
    return entries
      .flatMap((entry) => {
        if (entry.isDirectory()) return filesIn(join(folder, entry.name));
        const isRead = !isAsset(entry.name) || ASSEMBLY_FILE.test(entry.name) || SAMPLE.test(entry.name);
        return entry.isFile() && isRead ? join(folder, entry.name) : [];
      })
      .sort();
  } catch {
    return []; // The build names a folder that cannot be read.
  }
}
