import type { Docset } from "../config/docsets.js";
import { docsetId } from "../identity.js";
import type { ProjectPackage } from "../project/packages.js";
import { ownDocset, packageDocsetId } from "./project-docsets.js";

interface Built {
  /** The package's name, or else one made from its source. */
  id: string;
  packageVersion: string | undefined;
  inProject: ProjectPackage | undefined;
  origin: { sourcePath?: string | null };
}

/** The id of a build whose caller gave none: the package's name, unless another version or copy already has that. */
export function defaultDocsetId(built: Built, docsets: Docset[], givenPath: string | undefined): string {
  const { id, packageVersion, inProject, origin } = built;
  const earlier = docsets.find((docset) => docset.id === id);
  if (givenPath && givenPath === earlier?.dbPath) return id;
  if (inProject) {
    const ownId = packageDocsetId(inProject);
    const isSynced = docsets.some((docset) => docset.id === ownId);
    return isSynced || (earlier && earlier !== ownDocset(inProject, docsets)) ? ownId : id;
  }
  const isOtherVersion = packageVersion && earlier?.packageVersion && packageVersion !== earlier.packageVersion;
  // The same folder with a new version is a package under development, whose old docs nobody wants.
  return isOtherVersion && earlier.sourcePath !== origin.sourcePath ? docsetId(`${id}-${packageVersion}`) : id;
}
