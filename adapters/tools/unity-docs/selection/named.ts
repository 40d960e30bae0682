import type { Config } from "../../../../generated/unity-docs/types.js";
import type { Docset } from "../config/docsets.js";
import { choices, DocsFailure } from "../failure.js";
import { docsetId } from "../identity.js";

/** The docset with this id, else those of the package with this name, or name and version. Fails if there is none. */
export function docsetsNamed(docsets: Docset[], id: string, origin = ""): Docset[] {
  const exact = docsets.filter((docset) => docset.id === id);
  if (exact.length > 0) return exact;
  const ofPackage = docsets.filter((docset) => isNamed(docset, id));
  if (ofPackage.length > 0) return ofPackage;
  const ids = docsets.map((docset) => docset.id);
  const similar = ids.filter((other) => other.includes(id));
  const known = similar.length > 0 ? choices("Docsets with that in their id", similar) : choices("Docsets", ids);
  throw new DocsFailure("unknown_docset", `There is no docset "${id}"${origin}. ${known}`);
}

/** Whether `name`, in the form of an id, is the docset's id, its package's name, or that name and version. */
export function isNamed({ id, packageName, packageVersion }: Docset, name: string): boolean {
  if (name === id) return true;
  return packageName !== undefined && (name === packageName || name === docsetId(`${packageName}-${packageVersion}`));
}

export function mustBeEnabled(docset: Docset): Docset {
  if (docset.enabled) return docset;
  const message = `The docset "${docset.id}" is disabled. Set "enabled" to true in config.json.`;
  throw new DocsFailure("docset_disabled", message);
}

/** The docsets of the profile that applies. Undefined if none narrows the search. */
export function profileMembers(config: Config, docsets: Docset[], requested: string | undefined): Docset[] | undefined {
  const profiles = new Map(Object.entries(config.profiles ?? {}));
  const intended = requested || config.activeProfile;
  const name = intended || "default";
  const ids = profiles.get(name);
  if (intended && !ids) {
    const origin = requested ? "" : ", the activeProfile of config.json,";
    const known = choices("Profiles", profiles.keys());
    throw new DocsFailure("unknown_profile", `The profile "${name}"${origin} is not defined. ${known}`);
  }
  if (!ids?.length) return undefined;
  const members = [
    ...new Set(ids.flatMap((id) => docsetsNamed(docsets, docsetId(id), `, which profile "${name}" lists`))),
  ];
  // Builds add every docset to the default profile, so disabling one must not break calls that never named it.
  return requested ? members.map(mustBeEnabled) : members.filter(({ enabled }) => enabled);
}
