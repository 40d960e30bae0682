import { callerName } from "../../../../runtime/call/caller-names.js";
import { isFolder } from "../../../../runtime/system/paths.js";
import type { Session } from "../../../../runtime/system/session.js";
import { configuredDocsets } from "../config/docsets.js";
import { defaultDatabase, givenDatabase } from "../config/locations.js";
import { readConfig } from "../config/read.js";
import { choices, DocsFailure } from "../failure.js";
import { resolvePath } from "../files.js";
import { coreDocsetId } from "../identity.js";
import { docsVersion } from "../project/docs-version.js";
import { type CoreSource, editorFolders, installedDocs } from "../project/editors.js";
import { findProject } from "../project/project.js";
import { matchVersion } from "../project/versions.js";

export interface CoreRequest {
  sourcePath?: string;
  version?: string;
  db?: string;
  dbDir?: string;
}

export interface CorePlan extends CoreSource {
  dbPath: string;
}

/** Fills in what a request leaves out from the configuration, the project and the installed editors. */
export function planCore(session: Session, request: CoreRequest): CorePlan {
  const config = readConfig(session);
  const docsets = configuredDocsets(session, config);
  const configured = docsets.flatMap(({ unityVersion: version, sourcePath }) =>
    version && sourcePath && isFolder(sourcePath) ? [{ version, sourcePath }] : [],
  );
  const source =
    givenSource(session, request) ?? findSource(session, configured, request.version, config.activeVersion);
  const earlier = docsets.find(({ id }) => id === coreDocsetId(source.version));
  const dbPath = givenDatabase(session, request) ?? earlier?.dbPath ?? defaultDatabase(session, source.version);
  return { ...source, dbPath };
}

function givenSource(session: Session, request: CoreRequest): CoreSource | undefined {
  if (!request.sourcePath) return undefined;
  const sourcePath = resolvePath(session, request.sourcePath);
  return { sourcePath, version: request.version?.trim() || (docsVersion(sourcePath) ?? "unknown") };
}

function findSource(session: Session, configured: CoreSource[], asked?: string, active?: string | null): CoreSource {
  const sources = [...installedDocs(session), ...configured];
  const versions = sources.map(({ version }) => version);
  const wanted = asked || findProject(session)?.unityVersion;
  const version = wanted
    ? matchVersion(wanted, versions)?.version
    : (versions.find((each) => each === active) ?? versions[0]);
  // What the user configured for a version goes before what is installed for it.
  const source = sources.findLast((candidate) => candidate.version === version);
  if (source) return source;

  const sentences = [
    `Found no offline documentation${wanted ? ` for Unity ${wanted}` : ""} in ${editorFolders(session).join(", ")}.`,
    versions.length > 0 && choices("Other versions", new Set(versions)),
    "Add the Documentation module to the editor in Unity Hub (Installs, Add modules),",
    "or unpack the zip from https://docs.unity3d.com/Manual/OfflineDocumentation.html",
    `and give its Documentation/en folder as ${callerName("sourcePath")}.`,
  ];
  throw new DocsFailure("docs_not_installed", sentences.filter(Boolean).join(" "));
}
