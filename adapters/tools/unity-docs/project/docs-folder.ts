import { basename, dirname, join } from "node:path";
import { isFolder } from "../../../../runtime/system/paths.js";

/** The folder that holds `Manual`. Users also give one of those above it in Unity's zip, or `Manual` itself. */
export function docsFolder(given: string): string {
  const candidates = [given, join(given, "en"), join(given, "Documentation", "en")];
  if (["Manual", "ScriptReference"].includes(basename(given))) candidates.push(dirname(given));
  return candidates.find((folder) => isFolder(join(folder, "Manual"))) ?? given;
}
