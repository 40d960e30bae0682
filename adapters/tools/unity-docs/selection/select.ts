import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
import type { Selectors } from "../../../../generated/unity-docs/types.js";
import type { Session } from "../../../../runtime/system/session.js";
import { configuredDocsets, type Docset } from "../config/docsets.js";
import { givenDatabase } from "../config/locations.js";
import { readConfig } from "../config/read.js";
import { DocsFailure, orFailure } from "../failure.js";
import { FileCache } from "../file-cache.js";
import { docsetId } from "../identity.js";
import { configPath } from "../known-paths.js";
import { projectPackages } from "../project/packages.js";
import { findProject, type Project } from "../project/project.js";
import { activeCore, coreByVersion } from "./core.js";
import { docsetsNamed, mustBeEnabled, profileMembers } from "./named.js";
import { selectForProject } from "./for-project.js";
import { ownDocset, withProjectPackage } from "./project-docsets.js";
import { direct, isEdited, type Selected, type Setup, withCore } from "./selected.js";

export type AllSelectors = Selectors & { docsets?: string[] };

/** The docsets that a call reads, best first. */
export function selectDocsets(session: Session, selectors: AllSelectors): Selected[] {
  const dbPath = givenDatabase(session, selectors);
  if (dbPath) return [direct("direct", dbPath)];
  const { version, profile, projectPath } = selectors;
  if (version) return [coreByVersion(session, readSetup(session, []).docsets, version)];

  const ids = namedIds(selectors);
  checkCount(ids.length);
  const selected = session.use(lastSelection).get(JSON.stringify([ids, profile, projectPath]), (read) => {
    const setup = readSetup(session, read);
    if (ids.length > 0) return selectNamed(ids, setup, () => findProject(session, projectPath, read));
    const members = profileMembers(setup.config, setup.docsets, profile);
    const project = findProject(session, projectPath, read);
    const isDefault = (profile || setup.config.activeProfile || "default") === "default";
    return project ? selectForProject(project, setup, { members, isDefault }) : selectWithoutProject(setup, members);
  });
  checkCount(selected.length);
  // A package that had no docs at the last sync is lacking only once it has been edited.
  return selected.filter((docset) => !(docset.unbuilt && docset.editable) || isEdited(docset));
}

/** Whether the selectors say which docsets to read, so that no profile has a say. */
export function isExplicit(selectors: AllSelectors): boolean {
  return Boolean(selectors.db || selectors.dbDir || selectors.version) || namedIds(selectors).length > 0;
}

function lastSelection(): FileCache<Selected[]> {
  return new FileCache();
}

function readSetup(session: Session, read: string[]): Setup {
  read.push(configPath(session));
  const config = readConfig(session);
  return { config, docsets: configuredDocsets(session, config), read };
}

function namedIds({ docset = "", docsets = [] }: AllSelectors): string[] {
  return [...new Set([docset, ...docsets].filter(Boolean).map(docsetId))];
}

/** A package's name means the project's version of it, if that is built. */
function selectNamed(ids: string[], { docsets, read }: Setup, projectOf: () => Project | undefined): Selected[] {
  const packages = orFailure(() => {
    const project = projectOf();
    return project && projectPackages(project.root, read);
  });
  // Naming a docset is the way round a project whose files are broken.
  const known = packages instanceof Error ? undefined : packages;
  const named = ids.flatMap((id) => {
    const found = known?.get(id);
    return (found && ownDocset(found, docsets)) ?? docsetsNamed(docsets, id);
  });
  return [...new Set(named)].map((docset) => withProjectPackage(mustBeEnabled(docset), known));
}

function selectWithoutProject({ config, docsets }: Setup, members: Docset[] | undefined): Selected[] {
  const enabled = docsets.filter((docset) => docset.enabled);
  const core = activeCore(enabled, config);
  return withCore(core, members ?? enabled.filter(({ unityVersion }) => !(core && unityVersion)));
}

function checkCount(count: number): void {
  if (count <= ceilings.sources) return;
  const problem = `${count} docsets are selected, and one call covers at most ${ceilings.sources}.`;
  throw new DocsFailure("selection_limit", `${problem} Name a project, fewer docsets or a smaller profile.`);
}
