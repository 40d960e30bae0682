import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { SourceMode } from "../../../../generated/unity-docs/types.js";
import { callerName } from "../../../../runtime/call/caller-names.js";
import { isFolder } from "../../../../runtime/system/paths.js";
import { choices, DocsFailure } from "../failure.js";
import { namesIn } from "../files.js";
import { folderWith } from "../known-paths.js";
import { PackageCache } from "../project/package-cache.js";
import { type PackageJson, readPackageJson } from "../project/package-json.js";
import { embeddedPackages, type ProjectPackage, projectPackages, WITHOUT_DOCS } from "../project/packages.js";

export interface Package extends PackageJson {
  root: string;
  /** The folder of documents, or the one document that was asked for. */
  docsFolder: string;
  mode: SourceMode;
  /** Set if it is the very copy that a project uses. */
  inProject?: ProjectPackage;
}

const DOCS_FOLDER = /^documentation~?$/i;

/** `path` is a package, its Documentation~, any folder of documents, or one document. */
export function packageAt(path: string): Package {
  if (!existsSync(path))
    throw new DocsFailure("source_not_found", `${path} does not exist. Check ${callerName("sourcePath")}.`);
  const folder = isFolder(path) ? path : dirname(path);
  const root = DOCS_FOLDER.test(basename(folder)) ? dirname(folder) : folder;
  if (folder !== path) return { root, docsFolder: path, mode: "explicit" };
  const docsFolder = root === path ? (docsFolderIn(path) ?? path) : path;
  return { ...readPackageJson(root), root, docsFolder, mode: "explicit" };
}

/** A package of a project: its own folder, else in the cache at the version asked for, the locked one or the newest. */
export function packageInProject(projectPath: string, givenName: string, version: string | undefined): Package {
  const [project, name] = [projectRoot(projectPath), givenName.toLowerCase()];
  const found = projectPackages(project)?.get(name) ?? embeddedPackages(project).find((each) => each.name === name);
  if (found?.folder && (found.source === "embedded" || found.source === "local")) {
    return { ...packageIn(found.folder, "embedded-package"), inProject: found };
  }
  const cache = new PackageCache(project);
  const copies = cache.copiesOf(name);
  const folder =
    copies.find((copy) => version && copy.version === version)?.folder ?? found?.folder ?? copies[0]?.folder;
  if (folder) return { ...packageIn(folder, "package-cache"), inProject: folder === found?.folder ? found : undefined };

  const remedy = isFolder(cache.path)
    ? choices(
        "Cached packages",
        cache.names.filter((other) => !WITHOUT_DOCS.test(other)),
      )
    : "Open the project in Unity once, to fill Library/PackageCache.";
  throw new DocsFailure("package_not_found", `The project ${project} has no package "${givenName}". ${remedy}`);
}

function projectRoot(path: string): string {
  const roots = ["ProjectSettings", join("Library", "PackageCache"), "Packages"].map((mark) => folderWith(mark, path));
  const [nearest] = roots.filter((root) => root !== undefined).sort((a, b) => b.length - a.length);
  if (nearest) return nearest;
  throw new DocsFailure(
    "invalid_project",
    `${path} is not in a Unity project. Give ${callerName("projectPath")}, or ${callerName("sourcePath")}.`,
  );
}

function packageIn(root: string, mode: SourceMode): Package {
  return { ...readPackageJson(root), root, docsFolder: docsFolderIn(root) ?? root, mode };
}

function docsFolderIn(root: string): string | undefined {
  const name = namesIn(root).findLast((entry) => DOCS_FOLDER.test(entry));
  return name && join(root, name);
}
