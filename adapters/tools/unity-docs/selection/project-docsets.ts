import { basename, join } from "node:path";
import type { Config } from "../../../../generated/unity-docs/types.js";
import { isInside } from "../../../../runtime/system/paths.js";
import type { Docset } from "../config/docsets.js";
import { docsetId } from "../identity.js";
import { isEditable, localRevision, type ProjectPackage } from "../project/packages.js";
import { howToRun } from "../how-to-run.js";
import { type Selected, unbuilt } from "./selected.js";

/** The `sourceKind` of the docset that holds the XML documentation under one project's Assets. */
export const ASSETS = "assets";

/** The id that a package's docset gets from `sync`. No other version or copy of the package has the same. */
export function packageDocsetId({ name, version, source, revision }: ProjectPackage): string {
  const suffix = source === "registry" ? version : source === "builtin" ? `${version}-${revision}` : revision;
  return docsetId(`${name}-${suffix}`);
}

export function assetsDocsetId(root: string): string {
  return docsetId(`${basename(root)}-assets-${localRevision(root)}`);
}

/** The docset that was built from this package's own files, as the project has them. */
export function ownDocset(found: ProjectPackage, docsets: Docset[]): Docset | undefined {
  const ofPackage = docsets.filter(
    ({ packageName, sourceKind }) => packageName === found.name && sourceKind !== "staged",
  );
  const hasOwnId = found.source === "git" || isEditable(found);
  const isSameVersion = ({ packageVersion }: Docset): boolean => packageVersion === found.version;
  return (
    ofPackage.find((docset) => docset.revision === found.revision && (hasOwnId || isSameVersion(docset))) ??
    // Only the version is known of one that an earlier release built, or that was built from a folder.
    ofPackage.find(
      (docset) =>
        !docset.revision &&
        isSameVersion(docset) &&
        (docset.sourceKind !== "embedded-package" || isBuiltFrom(docset, found.folder)),
    )
  );
}

export function isBuiltFrom({ sourcePath }: Docset, folder: string | undefined): boolean {
  return sourcePath !== undefined && folder !== undefined && isInside(folder, sourcePath);
}

/** What a project reads of `docsets`: its own versions of its own packages, and whatever belongs to no package. */
export function docsetsOfProject(root: string, packages: Map<string, ProjectPackage>, docsets: Docset[]): Selected[] {
  const own = new Set([...packages.values()].map((found) => ownDocset(found, docsets)));
  return docsets
    .filter((docset) => {
      const { packageName, packageVersion, sourceKind } = docset;
      if (!packageName || own.has(docset)) return true;
      const found = packages.get(packageName);
      if (found)
        return !docset.revision && (!packageVersion || (sourceKind === "staged" && packageVersion === found.version));
      // A plug-in under Assets is in no lock file. Its docs may be online, with a package name as a mere label.
      return (
        isBuiltFrom(docset, join(root, "Assets")) || (sourceKind === "staged" && !packageName.startsWith("com.unity."))
      );
    })
    .map((docset) => withProjectPackage(docset, packages));
}

/** Lets an answer say so if the project has another version than the docset describes, or has edited the package. */
export function withProjectPackage(docset: Docset, packages: Map<string, ProjectPackage> | undefined): Selected {
  const found = packages?.get(docset.packageName ?? "");
  if (!found) return docset;
  const isOtherVersion = docset.packageVersion !== undefined && found.version !== docset.packageVersion;
  const isOwnCopy = docset.stamp !== undefined && docset.revision === found.revision;
  return {
    ...docset,
    requestedVersion: isOtherVersion ? found.version : undefined,
    editable: isOwnCopy && isEditable(found) ? found : undefined,
  };
}

/** A stand-in for each of `packages` that has no docset yet, so that an answer says what it could not search. */
export function unbuiltPackages(
  packages: ProjectPackage[],
  docsets: Docset[],
  { withoutDocs = {} }: Config,
): Selected[] {
  return packages.flatMap((found) => {
    const id = packageDocsetId(found);
    if (ownDocset(found, docsets) || isSwitchedOff(found, docsets)) return [];
    if (Object.hasOwn(withoutDocs, id)) {
      const standIn = unbuilt(id, "package", `It had no docs at the last sync, and was edited since. ${syncHint()}`);
      return isEditable(found) ? [{ ...standIn, editable: found, stamp: withoutDocs[id] ?? undefined }] : [];
    }
    const others = new Set(
      docsets.flatMap(({ packageName, packageVersion }) => (packageName === found.name && packageVersion) || []),
    );
    others.delete(found.version ?? "");
    const problem =
      others.size > 0
        ? `The project has ${found.version ?? "another version"}, and only ${[...others].join(" and ")} is built.`
        : "Not built for this project.";
    return [unbuilt(id, "package", `${problem} ${syncHint()}`)];
  });
}

/** The user has disabled every docset of the package, and so wants none. */
export function isSwitchedOff({ name }: ProjectPackage, docsets: Docset[]): boolean {
  const ofPackage = docsets.filter(({ packageName }) => packageName === name);
  return ofPackage.length > 0 && !ofPackage.some(({ enabled }) => enabled);
}

export function syncHint(): string {
  return `Run ${howToRun("unity_docs_sync", "soffit docs sync")}.`;
}
