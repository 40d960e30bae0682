import { statSync } from "node:fs";
import { join } from "node:path";
import { isFolder } from "../../../../runtime/system/paths.js";
import { namesIn } from "../files.js";
import { tryPackageJson } from "./package-json.js";
import { compareVersions } from "./versions.js";

export interface CachedCopy {
  folder: string;
  /** Undefined if its package.json is broken and the folder's name does not say. */
  version: string | undefined;
  suffix: string;
}

/**
 * Where Unity unpacks a project's packages. By the editor's version and the package's source, a folder is named
 * `name`, `name@version`, `name@commit` or `name@fingerprint`, so the version is taken from its package.json.
 */
export class PackageCache {
  readonly path: string;
  readonly #folders = new Map<string, string[]>();

  constructor(projectRoot: string) {
    this.path = join(projectRoot, "Library", "PackageCache");
    for (const folder of namesIn(this.path)) {
      const name = packageNameOf(folder);
      if (name.startsWith(".") || !isFolder(join(this.path, folder))) continue;
      this.#folders.set(name, [...(this.#folders.get(name) ?? []), folder]);
    }
  }

  get names(): string[] {
    return [...this.#folders.keys()];
  }

  /** Newest version first. */
  copiesOf(name: string): CachedCopy[] {
    const copies = (this.#folders.get(name) ?? []).map((entry) => {
      const [folder, suffix = ""] = [join(this.path, entry), entry.split("@")[1]];
      return {
        folder,
        suffix,
        version: tryPackageJson(folder)?.version ?? (suffix.includes(".") ? suffix : undefined),
      };
    });
    return copies.sort((a, b) => compareVersions(b.version ?? "", a.version ?? ""));
  }

  /** A package from git or a tarball: the copy that its commit names, else the one that was unpacked last. */
  unpacked(name: string, commit: string | undefined): CachedCopy | undefined {
    const copies = this.copiesOf(name);
    const named = copies.find(({ suffix }) => suffix && commit?.startsWith(suffix));
    return named ?? copies.sort((a, b) => statSync(b.folder).mtimeMs - statSync(a.folder).mtimeMs)[0];
  }
}

export function packageNameOf(folderName: string): string {
  return folderName.replace(/@.*/, "").toLowerCase();
}
