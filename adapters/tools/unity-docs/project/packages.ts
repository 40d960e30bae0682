import { existsSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { crc32 } from "node:zlib";
import { isObject } from "../../../../generated/support/violation.js";
import { isFolder } from "../../../../runtime/system/paths.js";
import { DocsFailure } from "../failure.js";
import { namesIn, readJsonObject } from "../files.js";
import { PackageCache, packageNameOf } from "./package-cache.js";
import { packageJsonPath, textOf, tryPackageJson } from "./package-json.js";
import { editorVersion } from "./project.js";
import { minorLine } from "./versions.js";

/** A package as a project has it. */
export interface ProjectPackage {
  name: string;
  /** Undefined if only its files could say, and they are missing or broken. */
  version: string | undefined;
  source: "registry" | "builtin" | "git" | "tarball" | "local" | "embedded";
  /** Tells copies of one version apart: a commit, an editor's line, or a digest of where a local copy lies. */
  revision: string;
  /** Undefined until Unity has unpacked it. */
  folder: string | undefined;
}

interface Dependency {
  /** A version, a git URL or a `file:` path. */
  wanted: string;
  source?: string;
  commit?: string;
}

/** The engine's modules are in Unity's own docs, and a feature set only lists other packages. */
export const WITHOUT_DOCS = /^com\.unity\.(?:modules|feature)\./;
const TARBALL = /\.(?:tgz|tar\.gz)$/i;
const SHORT_COMMIT = 7;

/**
 * The packages of a project, by name: embedded ones, those of its lock file and any more in its manifest.
 * Undefined if it has neither file and so does not say. The paths that decide this are added to `read`.
 */
export function projectPackages(root: string, read: string[] = []): Map<string, ProjectPackage> | undefined {
  const folder = join(root, "Packages");
  const cache = new PackageCache(root);
  read.push(folder, cache.path);
  const [locked, listed] = ["packages-lock.json", "manifest.json"].map((name) =>
    dependenciesIn(join(folder, name), read),
  );
  if (!locked && !listed) return undefined;
  // Without a lock file, only the cache shows the packages that others depend on.
  const indirect = locked
    ? []
    : cache.names.map((name) => [name, { wanted: cache.copiesOf(name)[0]?.version ?? "" }] as const);

  const packages = new Map<string, ProjectPackage>();
  for (const [name, dependency] of new Map<string, Dependency>([...indirect, ...(listed ?? []), ...(locked ?? [])])) {
    if (WITHOUT_DOCS.test(name) || dependency.source === "embedded") continue;
    packages.set(name, locate(name, dependency, root, cache, read));
  }
  for (const embedded of embeddedPackages(root, read)) packages.set(embedded.name, embedded);
  return packages;
}

/** Any package in the `Packages` folder, whatever its folder is called. It goes before one that is listed. */
export function embeddedPackages(root: string, read: string[] = []): ProjectPackage[] {
  return namesIn(join(root, "Packages")).flatMap((entry) => {
    const folder = join(root, "Packages", entry);
    if (/^\.|~$/.test(entry) || !isFolder(folder)) return [];
    read.push(packageJsonPath(folder));
    const { name, version } = tryPackageJson(folder) ?? { name: packageNameOf(entry) };
    return name
      ? [{ name: name.toLowerCase(), version, source: "embedded", revision: localRevision(folder), folder }]
      : [];
  });
}

/** Whether its files may change while its version stays. */
export function isEditable({ source }: ProjectPackage): boolean {
  return source === "embedded" || source === "local" || source === "tarball";
}

export function localRevision(path: string): string {
  return `local-${digest(existsSync(path) ? realpathSync.native(path) : path)}`;
}

/** It only tells one user's folders apart, and every look-up would take milliseconds to load a cryptographic hash. */
export function digest(text: string): string {
  return crc32(text).toString(16).padStart(8, "0");
}

function dependenciesIn(file: string, read: string[]): [string, Dependency][] | undefined {
  read.push(file);
  if (!existsSync(file)) return undefined;
  const { dependencies = {} } = readJsonObject(file, "invalid_project");
  if (!isObject(dependencies)) {
    throw new DocsFailure("invalid_project", `In ${file}, "dependencies" is not an object. Correct it and try again.`);
  }
  return Object.entries(dependencies).flatMap(([name, entry]): [string, Dependency][] => {
    const { version, source, hash }: Record<string, unknown> = isObject(entry) ? entry : { version: entry };
    const wanted = textOf(version);
    // Old manifests switch a package off with the version "exclude".
    if (!wanted || wanted === "exclude") return [];
    return [[name.toLowerCase(), { wanted, source: textOf(source), commit: textOf(hash) }]];
  });
}

function locate(
  name: string,
  dependency: Dependency,
  root: string,
  cache: PackageCache,
  read: string[],
): ProjectPackage {
  const { wanted, commit } = dependency;
  const isGit = dependency.source === "git" || /^(?!file:)[\w+.@-]+:|^file:\/\/.*\.git\b/.test(wanted);
  if (!isGit && wanted.startsWith("file:")) {
    const path = resolve(root, "Packages", wanted.slice("file:".length).replaceAll("\\", "/"));
    const revision = localRevision(path);
    if (TARBALL.test(path)) return { name, source: "tarball", revision, ...copyOf(cache.unpacked(name, undefined)) };
    read.push(packageJsonPath(path));
    return {
      name,
      source: "local",
      revision,
      version: tryPackageJson(path)?.version,
      folder: isFolder(path) ? path : undefined,
    };
  }
  if (isGit) {
    const revision = (commit ?? digest(wanted)).slice(0, SHORT_COMMIT);
    return { name, source: "git", revision, ...copyOf(cache.unpacked(name, commit)) };
  }
  const copies = cache.copiesOf(name);
  // A copy whose package.json is broken may be the one. Its build will name the file.
  const { folder } = copyOf(copies.find(({ version }) => version === wanted) ?? copies.find(({ version }) => !version));
  // A built-in package keeps its version from one editor to the next, while its code changes.
  const line = dependency.source === "builtin" && minorLine(editorVersion(root) ?? "");
  return { name, version: wanted, folder, source: line ? "builtin" : "registry", revision: line || "registry" };
}

function copyOf(copy: { folder?: string; version?: string } = {}): Pick<ProjectPackage, "folder" | "version"> {
  return { folder: copy.folder, version: copy.version };
}
