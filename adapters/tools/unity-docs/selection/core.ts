import { existsSync } from "node:fs";
import type { Config } from "../../../../generated/unity-docs/types.js";
import type { Session } from "../../../../runtime/system/session.js";
import type { Docset } from "../config/docsets.js";
import { defaultDatabase } from "../config/locations.js";
import { choices, DocsFailure } from "../failure.js";
import { coreDocsetId } from "../identity.js";
import { matchVersion } from "../project/versions.js";
import { howToRun } from "../how-to-run.js";
import { mustBeEnabled } from "./named.js";
import { direct, type Selected } from "./selected.js";

/** Unity's own docs for the version that a caller names. */
export function coreByVersion(session: Session, docsets: Docset[], version: string): Selected {
  const core = closestCore(docsets, version);
  if (core?.enabled) return core;
  if (core) {
    const enabled = docsets.filter((docset) => docset.enabled);
    return (core.versionMatch !== "exact" && closestCore(enabled, version)) || mustBeEnabled(core);
  }
  const unregistered = direct(coreDocsetId(version), defaultDatabase(session, version));
  if (existsSync(unregistered.dbPath)) return unregistered;
  const known = choices("Configured", unityVersions(docsets));
  const remedy = `Build them with ${howToRun("unity_docs_build_database", `soffit docs build --version ${version}`)}.`;
  throw new DocsFailure("unknown_version", `No docs are set up for Unity ${version}. ${known} ${remedy}`);
}

/** Outside a project: the only version there is, or the active one. */
export function activeCore(docsets: Docset[], { activeVersion }: Config): Docset | undefined {
  const cores = docsets.filter(({ unityVersion }) => unityVersion);
  return cores.length === 1 ? cores[0] : cores.find(({ unityVersion }) => unityVersion === activeVersion);
}

export function closestCore(docsets: Docset[], requestedVersion: string): Selected | undefined {
  const found = matchVersion(requestedVersion, unityVersions(docsets));
  const core = found && docsets.find(({ unityVersion }) => unityVersion === found.version);
  return core && { ...core, requestedVersion, versionMatch: found.match };
}

function unityVersions(docsets: Docset[]): string[] {
  return docsets.flatMap(({ unityVersion }) => unityVersion ?? []);
}
