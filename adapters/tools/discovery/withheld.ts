import type { SearchRoot } from "../../workspace/roots.js";
import { isSecretPath, mayOnlyHandleSecrets } from "../../workspace/secret-paths.js";

/**
 * The paths whose lines an answer must not show. A file named as a secret is counted, but is quoted only if it is
 * itself a root, or is code that only handles secrets.
 */
export async function findWithheld(
  workspace: string,
  files: Iterable<{ path: string; roots: readonly SearchRoot[] }>,
): Promise<Set<string>> {
  const withheld = new Set<string>();
  for (const { path, roots } of files) {
    if (isSecretPath(path) && !roots.some(({ kind }) => kind === "file")) withheld.add(path);
  }
  for (const path of [...withheld].filter(mayOnlyHandleSecrets)) {
    // The credential screen is slow to load, and few searches need it.
    const { onlyHandlesSecrets } = await import("../../workspace/credentials/handling-code.js");
    if (onlyHandlesSecrets(workspace, path)) withheld.delete(path);
  }
  return withheld;
}
