import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import type { SourceMode } from "../../../../generated/unity-docs/types.js";
import { displayPath, isFolder } from "../../../../runtime/system/paths.js";
import { choices, DocsFailure } from "../failure.js";
import { namesIn, readJsonObject } from "../files.js";
import { folderWith } from "../known-paths.js";
import { compareVersions } from "../selection/versions.js";

export interface Package {
  root: string;
  /** The folder of Markdown. */
  docsFolder: string;
  mode: SourceMode;
  name?: string;
  version?: string;
  title?: string;
}

type Manifest = Pick<Package, "name" | "version" | "title">;
type Lock = { dependencies?: Record<string, { version?: unknown; hash?: unknown } | undefined> };

const DOCS_FOLDER = /^documentation~?$/i;
const MARKDOWN = /\.(?:md|markdown)$/i;
const HIDDEN = /(?:^|\/)(?:\.|node_modules\/)/;

/** `path` is a package, its Documentation~, or any folder of Markdown. */
export function packageAt(path: string): Package {
  if (!existsSync(path)) throw new DocsFailure("source_not_found", `${path} does not exist. Check sourcePath.`);
  if (!isFolder(path)) throw new DocsFailure("source_invalid", `${path} is a file. Give the folder that holds it.`);
  const root = DOCS_FOLDER.test(basename(path)) ? dirname(path) : path;
  const docsFolder = root === path ? (docsFolderIn(path) ?? path) : path;
  return { ...manifestOf(root), root, docsFolder, mode: "explicit" };
}

/** A package as the project has it: embedded, else in the cache at the version asked for, the locked one or the newest. */
export function packageInProject(projectPath: string, name: string, version: string | undefined): Package {
  const project = projectRoot(projectPath);
  const packages = join(project, "Packages");
  const locked = lockedVersions(packages, name);
  const linked = locked.filter((source) => source.startsWith("file:")).map((url) => resolve(packages, url.slice(5)));
  const embedded = [...namesIn(packages).map((folder) => join(packages, folder)), ...linked].find((folder) =>
    isPackage(folder, name),
  );
  if (embedded) return withDocs(embedded, "embedded-package");

  const cache = join(project, "Library", "PackageCache");
  const cached = namesIn(cache)
    .filter((folder) => packageNameOf(folder) === name.toLowerCase())
    .map((folder) => ({ folder, version: manifestOf(join(cache, folder)).version ?? suffixOf(folder) }))
    .sort((a, b) => compareVersions(b.version, a.version));
  const at = (wanted: string): typeof cached =>
    cached.filter(({ folder, version }) => version === wanted || namesCommit(folder, wanted));
  const [best] = [...(version ? at(version) : []), ...locked.flatMap(at), ...cached];
  if (best) return withDocs(join(cache, best.folder), "package-cache");

  const documented = namesIn(cache).filter((folder) => docsFolderIn(join(cache, folder)));
  const remedy = isFolder(cache)
    ? choices("Cached packages with docs", new Set(documented.map(packageNameOf)))
    : "Open the project in Unity once, to fill Library/PackageCache.";
  throw new DocsFailure("package_not_found", `The project ${project} has no package "${name}". ${remedy}`);
}

/** Relative paths with forward slashes, in order. */
export async function markdownFiles(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true }).catch(({ message }: Error) => {
    throw new DocsFailure("source_invalid", `Cannot list ${folder} (${message}). Check its permissions.`);
  });
  return entries
    .filter((entry) => MARKDOWN.test(entry.name) && !entry.isDirectory())
    .map((entry) => displayPath(folder, join(entry.parentPath, entry.name)))
    .filter((file) => !HIDDEN.test(file))
    .sort();
}

function projectRoot(path: string): string {
  const roots = ["ProjectSettings", join("Library", "PackageCache"), "Packages"].map((mark) => folderWith(mark, path));
  const [nearest] = roots.filter((root) => root !== undefined).sort((a, b) => b.length - a.length);
  if (nearest) return nearest;
  throw new DocsFailure("invalid_project", `${path} is not in a Unity project. Give projectPath, or sourcePath.`);
}

/** A registry's version, or a URL and the commit whose start names the cache folder. */
function lockedVersions(packages: string, name: string): string[] {
  const file = join(packages, "packages-lock.json");
  const entry = existsSync(file) ? (readJsonObject(file, "invalid_project") as Lock).dependencies?.[name] : undefined;
  return [entry?.version, entry?.hash].filter((value) => typeof value === "string");
}

function isPackage(folder: string, name: string): boolean {
  try {
    return manifestOf(folder).name?.toLowerCase() === name.toLowerCase();
  } catch (error) {
    // Another package's broken manifest is none of this build's business.
    if (packageNameOf(basename(folder)) === name.toLowerCase()) throw error;
    return false;
  }
}

function withDocs(root: string, mode: SourceMode): Package {
  return { ...manifestOf(root), root, docsFolder: docsFolderIn(root) ?? root, mode };
}

function docsFolderIn(root: string): string | undefined {
  const name = namesIn(root).findLast((entry) => DOCS_FOLDER.test(entry));
  return name && join(root, name);
}

function manifestOf(root: string): Manifest {
  const file = join(root, "package.json");
  if (!existsSync(file)) return {};
  const { name, version, displayName } = readJsonObject(file, "source_invalid");
  const text = (value: unknown): string | undefined => (typeof value === "string" && value.trim()) || undefined;
  return { name: text(name), version: text(version), title: text(displayName) };
}

function packageNameOf(folder: string): string {
  return folder.replace(/@.*/, "").toLowerCase();
}

function suffixOf(folder: string): string {
  return folder.split("@")[1] ?? "";
}

function namesCommit(folder: string, commit: string): boolean {
  const suffix = suffixOf(folder);
  return /^[0-9a-f]+$/.test(suffix) && commit.startsWith(suffix);
}
