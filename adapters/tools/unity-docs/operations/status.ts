import { existsSync } from "node:fs";
import type { Selectors, Status, UnityDocsInfoResult } from "../../../../generated/unity-docs/types.js";
import type { Session } from "../../../../runtime/system/session.js";
import { configuredDocsets } from "../config/docsets.js";
import { DocsFailure } from "../failure.js";
import { findProject } from "../project/project.js";
import { isExplicit, selectDocsets } from "../selection/select.js";
import type { Selected } from "../selection/selected.js";
import { isOutdated } from "../store/format.js";
import { consult } from "./consult.js";

/** The state of the selected docsets and, unless they were named, of all the others after them. */
export async function docsStatus(
  session: Session,
  selectors: Selectors,
): Promise<Omit<UnityDocsInfoResult, "omissions">> {
  const explicit = isExplicit(selectors);
  const selected = selectIfPossible(session, selectors);
  const configured: Selected[] = explicit ? [] : configuredDocsets(session);
  const docsets: Status[] = [];
  for (const docset of [...selected, ...configured.filter(({ id }) => !selected.some((other) => other.id === id))]) {
    docsets.push({
      ...(await statusOf(session, docset)),
      selected: selected.includes(docset),
      needsSync: docset.unbuilt ? true : undefined,
    });
  }
  const first = selected.length > 0 ? docsets[0] : undefined;
  return {
    dbExists: first?.dbExists ?? false,
    metadata: first?.metadata,
    projectVersion: explicit ? undefined : findProject(session, selectors.projectPath)?.unityVersion,
    resolvedDocsVersion: selected[0]?.unityVersion,
    versionMatch: selected[0]?.versionMatch,
    docsets,
  };
}

/** A selection that fails is the very thing that someone may ask for the status to understand. */
function selectIfPossible(session: Session, selectors: Selectors): Selected[] {
  try {
    return selectDocsets(session, selectors);
  } catch (error) {
    const stopped =
      error instanceof DocsFailure && ["project_version_unavailable", "selection_limit"].includes(error.code);
    if (stopped) return [];
    throw error;
  }
}

async function statusOf(session: Session, docset: Selected): Promise<Status> {
  const { source, answer: metadata } = await consult(session, docset, (store) => store.metadata);
  const dbExists = source.status !== "missing";
  const { title, enabled, sourcePath, sourceUrl } = docset;
  const sourceRemote = sourceUrl !== undefined;
  return {
    docsetId: source.docsetId,
    dbExists,
    usable: dbExists ? source.status === "queried" : undefined,
    outdated: metadata && isOutdated(metadata),
    title,
    enabled,
    sourceRemote,
    sourceExists: sourceRemote ? null : sourcePath === undefined ? undefined : existsSync(sourcePath),
    metadata,
  };
}
