import { existsSync } from "node:fs";
import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
import type { Config, Selectors, VersionMatch } from "../../../../generated/unity-docs/types.js";
import type { Session } from "../../../../runtime/system/session.js";
import { configuredDocsets, type Docset } from "../config/docsets.js";
import { defaultDatabase, givenDatabase } from "../config/locations.js";
import { readConfig } from "../config/read.js";
import { choices, DocsFailure } from "../failure.js";
import { coreDocsetId, docsetId } from "../identity.js";
import { projectVersion } from "./project.js";
import { matchVersion, minorLine } from "./versions.js";

export type AllSelectors = Selectors & { docsets?: string[] };

export interface Selected extends Docset {
  /** The caller named the file, so only the file itself can say what it holds. */
  direct?: boolean;
  requestedVersion?: string;
  versionMatch?: VersionMatch;
}

type Catalog = Map<string, Docset>;

/** The docsets that a call reads, best first. An empty selector counts as absent: models often send them. */
export function selectDocsets(session: Session, selectors: AllSelectors): Selected[] {
  const dbPath = givenDatabase(session, selectors);
  if (dbPath) return [direct("direct", dbPath)];

  const config = readConfig(session);
  const catalog = configuredDocsets(session, config);
  if (selectors.version) return [byVersion(session, catalog, selectors.version)];

  const named = namedIds(selectors);
  checkCount(named.length);
  if (named.length > 0) return named.map((id) => mustBeEnabled(byId(catalog, id, "")));

  const members = profileMembers(config, catalog, selectors.profile);
  const core = matchingCore(catalog, config, projectVersion(session, selectors.projectPath));
  const others =
    members ?? [...catalog.values()].filter(({ enabled, unityVersion }) => enabled && !(core && unityVersion));
  const selected = core ? [core, ...others.filter(({ id }) => id !== core.id)] : others;
  checkCount(selected.length);
  return selected;
}

/** Whether the selectors say which docsets to read, so that neither profile nor project has a say. */
export function isExplicit(selectors: AllSelectors): boolean {
  return Boolean(selectors.db || selectors.dbDir || selectors.version) || namedIds(selectors).length > 0;
}

function namedIds({ docset = "", docsets = [] }: AllSelectors): string[] {
  return [...new Set([docset, ...docsets].filter(Boolean).map(docsetId))];
}

function direct(id: string, dbPath: string): Selected {
  return { id, dbPath, enabled: true, priority: 0, direct: true };
}

function byVersion(session: Session, catalog: Catalog, version: string): Selected {
  const core = closestCore([...catalog.values()], version);
  if (core?.enabled) return core;
  if (core) {
    const enabled = [...catalog.values()].filter((docset) => docset.enabled);
    return (core.versionMatch !== "exact" && closestCore(enabled, version)) || mustBeEnabled(core);
  }
  const unregistered = direct(coreDocsetId(version), defaultDatabase(session, version));
  if (existsSync(unregistered.dbPath)) return unregistered;
  const known = choices("Configured", unityVersions([...catalog.values()]));
  throw new DocsFailure("unknown_version", `No docs are set up for Unity ${version}. ${known} ${buildHint(version)}`);
}

function byId(catalog: Catalog, id: string, origin: string): Docset {
  const docset = catalog.get(id);
  if (docset) return docset;
  throw new DocsFailure("unknown_docset", `There is no docset "${id}"${origin}. ${choices("Docsets", catalog.keys())}`);
}

function mustBeEnabled(docset: Docset): Docset {
  if (docset.enabled) return docset;
  throw new DocsFailure(
    "docset_disabled",
    `The docset "${docset.id}" is disabled. Set "enabled" to true in config.json.`,
  );
}

/** Undefined if no profile narrows the search. */
function profileMembers(config: Config, catalog: Catalog, requested: string | undefined): Docset[] | undefined {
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
  const members = [...new Set(ids.map(docsetId))].map((id) => byId(catalog, id, `, which profile "${name}" lists`));
  // Builds add every docset to the default profile, so disabling one must not break calls that never named it.
  return requested ? members.map(mustBeEnabled) : members.filter(({ enabled }) => enabled);
}

function matchingCore(catalog: Catalog, { activeVersion }: Config, wanted: string | undefined): Selected | undefined {
  const enabled = [...catalog.values()].filter((docset) => docset.enabled);
  if (!wanted) {
    const cores = enabled.filter(({ unityVersion }) => unityVersion);
    return cores.length === 1 ? cores[0] : cores.find(({ unityVersion }) => unityVersion === activeVersion);
  }
  const core = closestCore(enabled, wanted);
  if (core) return core;
  const problem = `The project uses Unity ${wanted}, and no docs are set up for ${minorLine(wanted)}.`;
  const others = enabled.map(({ id }) => id);
  const otherwise = others.length > 0 ? ` ${choices("Or name a docset", others)}` : "";
  throw new DocsFailure("project_version_unavailable", `${problem} ${buildHint(wanted)}${otherwise}`);
}

function closestCore(docsets: Docset[], requestedVersion: string): Selected | undefined {
  const found = matchVersion(requestedVersion, unityVersions(docsets));
  const core = found && docsets.find(({ unityVersion }) => unityVersion === found.version);
  return core && { ...core, requestedVersion, versionMatch: found.match };
}

function unityVersions(docsets: Docset[]): string[] {
  return docsets.flatMap(({ unityVersion }) => unityVersion ?? []);
}

function buildHint(version: string): string {
  return `Build them with unity_docs_build_database or \`soffit docs build --version ${version}\`.`;
}

function checkCount(count: number): void {
  if (count <= ceilings.sources) return;
  const problem = `${count} docsets are selected, and one call covers at most ${ceilings.sources}.`;
  throw new DocsFailure("selection_limit", `${problem} Name fewer, or use a smaller profile.`);
}
