import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
import type { Config, Selectors } from "../../../../generated/unity-docs/types.js";
import type { Session } from "../../../../runtime/system/session.js";
import { configuredDocsets, type Docset } from "../config/docsets.js";
import { givenDatabase } from "../config/locations.js";
import { readConfig } from "../config/read.js";
import { choices, DocsFailure, orFailure } from "../failure.js";
import { FileCache } from "../file-cache.js";
import { coreDocsetId, docsetId } from "../identity.js";
import { configPath } from "../known-paths.js";
import { localRevision, type ProjectPackage, projectPackages } from "../project/packages.js";
import { findProject, type Project } from "../project/project.js";
import { minorLine } from "../project/versions.js";
import { activeCore, closestCore, coreByVersion } from "./core.js";
import { docsetsNamed, mustBeEnabled, profileMembers } from "./named.js";
import {
  ASSETS,
  docsetsOfProject,
  ownDocset,
  syncHint,
  unbuiltPackages,
  withProjectVersion,
} from "./project-docsets.js";
import { direct, type Selected, unbuilt } from "./selected.js";

export type AllSelectors = Selectors & { docsets?: string[] };

interface Setup {
  config: Config;
  /** Highest priority first. */
  docsets: Docset[];
  /** The paths that the selection depends on. */
  read: string[];
}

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
    return project ? selectForProject(project, setup, members, profile) : selectWithoutProject(setup, members);
  });
  checkCount(selected.length);
  return [...selected];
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
  return { config, docsets: [...configuredDocsets(session, config).values()], read };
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
  return [...new Set(named)].map((docset) => withProjectVersion(mustBeEnabled(docset), known));
}

function selectWithoutProject({ config, docsets }: Setup, members: Docset[] | undefined): Selected[] {
  const enabled = docsets.filter((docset) => docset.enabled);
  const core = activeCore(enabled, config);
  return withCore(core, members ?? enabled.filter(({ unityVersion }) => !(core && unityVersion)));
}

function selectForProject(
  project: Project,
  setup: Setup,
  members: Docset[] | undefined,
  profile: string | undefined,
): Selected[] {
  const { root, unityVersion: wanted } = project;
  const enabled = setup.docsets.filter((docset) => docset.enabled);
  const revision = localRevision(root);
  const listed = (members ?? enabled.filter(({ unityVersion }) => !unityVersion)).filter(
    (docset) => docset.sourceKind !== ASSETS || docset.revision === revision,
  );
  const packages = orFailure(() => projectPackages(root, setup.read));
  const others =
    packages instanceof Error
      ? [...listed.filter(({ packageName }) => !packageName), unbuilt("packages", "package", packages.message)]
      : packages
        ? selectPackages(root, packages, listed, setup, members && (profile || setup.config.activeProfile))
        : listed;

  const core = closestCore(enabled, wanted);
  if (core) return withCore(core, others);
  const problem = `The project uses Unity ${wanted}, and no docs are set up for ${minorLine(wanted)}. ${syncHint()}`;
  // A project whose editor lacks the Documentation module still gets answers from the packages that it has synced.
  if (others.some((docset) => docset.revision)) return [unbuilt(coreDocsetId(wanted), "unity", problem), ...others];
  const otherwise =
    enabled.length > 0
      ? ` ${choices(
          "Or name a docset",
          enabled.map(({ id }) => id),
        )}`
      : "";
  throw new DocsFailure("project_version_unavailable", problem + otherwise);
}

/** A profile that lists one version of a package stands for whichever the project has. */
function selectPackages(
  root: string,
  packages: Map<string, ProjectPackage>,
  listed: Docset[],
  { config, docsets }: Setup,
  profile: string | null | undefined,
): Selected[] {
  const names = new Set(listed.flatMap(({ packageName }) => packageName ?? []));
  const versions = docsets.filter(({ enabled, packageName = "" }) => enabled && names.has(packageName));
  const wanted = [...packages.values()].filter(({ name }) => !profile || profile === "default" || names.has(name));
  return [
    ...docsetsOfProject(root, packages, [...new Set([...listed, ...versions])]),
    ...unbuiltPackages(wanted, docsets, config),
  ];
}

function withCore(core: Selected | undefined, others: Selected[]): Selected[] {
  return core ? [core, ...others.filter(({ id }) => id !== core.id)] : others;
}

function checkCount(count: number): void {
  if (count <= ceilings.sources) return;
  const problem = `${count} docsets are selected, and one call covers at most ${ceilings.sources}.`;
  throw new DocsFailure("selection_limit", `${problem} Name fewer, or use a smaller profile.`);
}
