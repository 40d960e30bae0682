import { statSync } from "node:fs";
import { join } from "node:path";
import { isFolder } from "../../../../runtime/system/paths.js";
import { namesIn } from "../files.js";
import { groupBy } from "../group-by.js";
import { tryPackageJson } from "./package-json.js";
import { compareVersions } from "./versions.js";

export interface CachedCopy {
  folder: string;
  /** Undefined if its package.json is broken and the folder's name does not say. */
  version: string | undefined;
  suffix: string;
}

/** Editors before Unity 6 end a folder's name with ten digits of the commit. A fingerprint has more. */
const COMMIT = /^[\da-f]{10}$/;

/**
 * Where Unity unpacks a project's packages. By the editor's version and the package's source, a folder is named
 * `name`, `name@version`, `name@commit` or `name@fingerprint`, so the version is taken from its package.json.
 */
export class PackageCache {
  readonly path: string;
  readonly #folders: Map<string, string[]>;

  constructor(projectRoot: string) {
    this.path = join(projectRoot, "Library", "PackageCache");
    const folders = namesIn(this.path).filter((name) => !name.startsWith(".") && isFolder(join(this.path, name)));
    this.#folders = groupBy(folders, packageNameOf);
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

  /** A package from git or a tarball: the copy that its commit names, else the last one that may be of that commit. */
  unpacked(name: string, commit: string | undefined): CachedCopy | undefined {
    const copies = this.copiesOf(name);
    const named = copies.find(({ suffix }) => suffix && commit?.startsWith(suffix));
    const possible = copies.filter(({ suffix }) => !(commit && COMMIT.test(suffix)));
    return named ?? possible.sort((a, b) => statSync(b.folder).mtimeMs - statSync(a.folder).mtimeMs)[0];
  }
}

export function packageNameOf(folderName: string): string {
  return folderName.replace(/@.*/, "").toLowerCase();
}
