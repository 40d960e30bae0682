import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
import type { Docset } from "../config/docsets.js";
import { choices, DocsFailure, orFailure } from "../failure.js";
import { coreDocsetId } from "../identity.js";
import { localRevision, projectPackages } from "../project/packages.js";
import type { Project } from "../project/project.js";
import { minorLine } from "../project/versions.js";
import { closestCore } from "./core.js";
import { ASSETS, docsetsOfProject, syncHint, unbuiltPackages } from "./project-docsets.js";
import { type Selected, type Setup, unbuilt, withCore } from "./selected.js";

/** What a profile lists. The default one is meant to have everything, so it also wants what is not built yet. */
export interface Profile {
  members: Docset[] | undefined;
  isDefault: boolean;
}

/** The project's version of Unity's docs, and then what it has of the profile. */
export function selectForProject({ root, unityVersion: wanted }: Project, setup: Setup, profile: Profile): Selected[] {
  const enabled = setup.docsets.filter((docset) => docset.enabled);
  const revision = localRevision(root);
  const members = (profile.members ?? enabled.filter(({ unityVersion }) => !unityVersion)).filter(
    (docset) => docset.sourceKind !== ASSETS || docset.revision === revision,
  );
  const others = selectPackages(root, setup, members, profile.isDefault || !profile.members);

  const core = closestCore(enabled, wanted);
  if (core) return withCore(core, others);
  const problem = `The project uses Unity ${wanted}, and no docs are set up for ${minorLine(wanted)}. ${syncHint()}`;
  // A project whose editor lacks the Documentation module still gets answers from the packages that it has synced.
  if (others.some((docset) => docset.revision)) return [unbuilt(coreDocsetId(wanted), "unity", problem), ...others];
  // Another project's packages would be the wrong versions.
  const ids = enabled.filter(({ revision }) => !revision).map(({ id }) => id);
  const otherwise = ids.length > 0 ? ` ${choices("Or name a docset", ids)}` : "";
  throw new DocsFailure("project_version_unavailable", problem + otherwise);
}

/** One version of a package among `members` stands for whichever the project has. */
function selectPackages(
  root: string,
  { config, docsets, read }: Setup,
  members: Docset[],
  wantsAll: boolean,
): Selected[] {
  const packages = orFailure(() => projectPackages(root, read));
  if (!packages) return members;
  if (packages instanceof Error) {
    return [...members.filter(({ packageName }) => !packageName), unbuilt("packages", "package", packages.message)];
  }
  const names = new Set(members.flatMap(({ packageName }) => packageName ?? []));
  const versions = docsets.filter(({ enabled, packageName = "" }) => enabled && names.has(packageName));
  const built = docsetsOfProject(root, packages, [...new Set([...members, ...versions])]);
  const wanted = [...packages.values()].filter(({ name }) => wantsAll || names.has(name));
  // Stand-ins must not push the docsets that can answer, Unity's among them, over the limit.
  const room = Math.max(ceilings.sources - 1 - built.length, 1);
  return [...built, ...unbuiltPackages(wanted, docsets, config).slice(0, room)];
}
