import { outlineFile } from "../../workspace/outline-file.js";
import { isCallable } from "../../workspace/outline/definition.js";
import type { SearchRoot } from "../../workspace/roots.js";
import { isSecretPath, mayOnlyHandleSecrets } from "../../workspace/secret-paths.js";

/**
 * A file named as a secret is counted, but shows its lines only if it is itself a root. Source code that defines a
 * function is shown: such a `Credentials.kt` handles secrets, where a `secrets.py` of constants holds them.
 */
export function isWithheld(workspace: string, path: string, roots: readonly SearchRoot[]): boolean {
  if (!isSecretPath(path) || roots.some(({ kind }) => kind === "file")) return false;
  const outline = mayOnlyHandleSecrets(path) ? outlineFile(workspace, path) : undefined;
  return !outline?.definitions.some(({ kind }) => isCallable(kind));
}
