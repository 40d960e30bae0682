import { findProgram } from "../../runtime/system/programs.js";
import type { Session } from "../../runtime/system/session.js";
import type { Traversal } from "../../runtime/system/traversal.js";

/** Debian installs fd as `fdfind`. */
export function locateFd(session: Session): string | undefined {
  return findProgram(["fd", "fdfind"], session);
}

/** Makes fd, from 8.6 on, print the files and links below `folders`, each ended by NUL. */
export function fdListingArguments({ folders, recursive, ignoreFiles }: Traversal): string[] {
  return [
    "--print0",
    "--color=never",
    "--hidden",
    "--exclude=.git",
    "--type=file",
    "--type=symlink",
    "--show-errors",
    ...(recursive ? [] : ["--max-depth=1"]),
    ...ignoreFiles.map((file) => `--ignore-file=${file}`),
    ...folders.map((folder) => `--search-path=${folder}`),
  ];
}
