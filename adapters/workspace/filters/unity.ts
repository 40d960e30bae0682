import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import escapeRegex from "escape-string-regexp";
import type { RootFilter } from "../../../generated/discovery/types.js";
import { displayPath, isInside, subfolderNames } from "../../../runtime/system/paths.js";
import { escapeGlob } from "../globs/syntax.js";
import type { SearchRoot } from "../roots.js";

const GENERATED_FOLDERS = ["Library", "Temp", "Logs", "obj", "Build", "Builds", "UserSettings", ".vs"];
const IN_GENERATED_FOLDER = new RegExp(`(?:^|/)(?:${GENERATED_FOLDERS.map(escapeRegex).join("|")})/`);

/**
 * The built-in filter: leaves out what the Unity editor generates. Walking the tree to look for projects would cost
 * as much as the search, so it looks at the roots and their children, and learns of deeper ones from the files found.
 */
export class UnityFilter {
  readonly #roots: readonly SearchRoot[];
  readonly #isProject = new Map<string, boolean>();
  #hasLooked = false;

  constructor(roots: readonly SearchRoot[]) {
    this.#roots = roots;
  }

  /** Looks for projects at the roots and their children, once. */
  lookNearRoots(): void {
    if (this.#hasLooked) return;
    this.#hasLooked = true;
    for (const root of this.#roots) {
      const subfolders = subfolderNames(root.path).map((name) => join(root.path, name));
      for (const folder of [...possibleOwners(root.path), root.path, ...subfolders]) this.#check(folder);
    }
  }

  /** Whether a project generated a file that lies below `root`. Such a project is known from then on. */
  excludes(pathBelowRoot: string, root: SearchRoot): boolean {
    if (!IN_GENERATED_FOLDER.test(pathBelowRoot)) return false;
    const owners = possibleOwners(dirname(join(root.path, pathBelowRoot)));
    return owners.findLast((folder) => isInside(root.path, folder) && this.#check(folder)) !== undefined;
  }

  /** A decision for each root that holds a project or lies in one's generated folder. */
  decide(): RootFilter[] {
    this.lookNearRoots();
    const projects = [...this.#isProject.keys()].filter((folder) => this.#isProject.get(folder)).sort();
    return this.#roots.flatMap(({ path: root }): RootFilter[] => {
      if (possibleOwners(root).some((folder) => projects.includes(folder))) {
        const disclosures = ["The root is in a folder that Unity generates. It was searched because it was named."];
        return [{ root, filterDecision: "bypassed", decisionCode: "unity_exact_generated_root_bypassed", disclosures }];
      }
      const held = projects.filter((project) => isInside(root, project));
      if (held.length === 0) return [];
      const excludeGlobs = held.flatMap((project) =>
        GENERATED_FOLDERS.map((name) => `!${escapeGlob(displayPath(root, join(project, name)))}/**`),
      );
      const decisionCode = "unity_broad_generated_directories_applied";
      const disclosures = [`Unity's ${GENERATED_FOLDERS.join(", ")} were left out. Name one as a root to search it.`];
      return [{ root, filterDecision: "applied", decisionCode, disclosures, excludeGlobs }];
    });
  }

  #check(folder: string): boolean {
    const isProject =
      this.#isProject.get(folder) ??
      (existsSync(`${folder}/ProjectSettings/ProjectVersion.txt`) && existsSync(join(folder, "Assets")));
    this.#isProject.set(folder, isProject);
    return isProject;
  }
}

/** The folders that, if they are Unity projects, generated `path`. */
function possibleOwners(path: string): string[] {
  const parent = dirname(path);
  if (parent === path) return [];
  return GENERATED_FOLDERS.includes(basename(path)) ? [parent, ...possibleOwners(parent)] : possibleOwners(parent);
}
