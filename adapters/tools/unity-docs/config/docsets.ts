import type { Config, DocsetEntry, ValidationQuery } from "../../../../generated/unity-docs/types.js";
import type { Session } from "../../../../runtime/system/session.js";
import { resolvePath } from "../files.js";
import { coreDocsetId, docsetId } from "../identity.js";
import { configFolder } from "../known-paths.js";
import { defaultDatabase } from "./locations.js";
import { readConfig } from "./read.js";

export const PRIORITY = { unity: 100, package: 50 } as const;

export interface Docset {
  id: string;
  dbPath: string;
  enabled: boolean;
  priority: number;
  kind?: string;
  /** Only Unity's own documentation has one. */
  unityVersion?: string;
  title?: string;
  /** In lower case, as Unity's are. */
  packageName?: string;
  packageVersion?: string;
  /** Which copy of its package it was built from, if a project said. */
  revision?: string;
  stamp?: string;
  sourceKind?: string;
  sourcePath?: string;
  sourceUrl?: string;
  validationQueries?: ValidationQuery[];
}

/** Every docset of the configuration, highest priority first. */
export function configuredDocsets(session: Session, config: Config = readConfig(session)): Docset[] {
  const entries = new Map<string, DocsetEntry & { unityVersion?: string }>();
  for (const [unityVersion, paths] of Object.entries(coreDatabases(config))) {
    entries.set(coreDocsetId(unityVersion), { ...paths, kind: "unity", title: `Unity ${unityVersion}`, unityVersion });
  }
  for (const [key, entry] of Object.entries(config.docsets ?? {})) {
    const id = docsetId(key);
    const unityVersion = entry.kind === "unity" ? id.replace(/^unity-/, "") : undefined;
    entries.set(id, { unityVersion, ...entries.get(id), ...entry });
  }

  const locate = (path: string): string => resolvePath(session, path, configFolder(session));
  const docsets = [...entries].map(
    ([id, entry]): Docset => ({
      id,
      dbPath: entry.dbPath ? locate(entry.dbPath) : defaultDatabase(session, entry.unityVersion ?? id),
      enabled: entry.enabled ?? true,
      priority: entry.priority ?? (entry.kind === "unity" ? PRIORITY.unity : PRIORITY.package),
      kind: entry.kind ?? undefined,
      unityVersion: entry.unityVersion,
      title: entry.title ?? undefined,
      packageName: entry.packageName?.toLowerCase() || undefined,
      packageVersion: entry.packageVersion || undefined,
      revision: entry.revision || undefined,
      stamp: entry.stamp || undefined,
      sourceKind: entry.sourceKind || undefined,
      sourcePath: entry.sourcePath ? locate(entry.sourcePath) : undefined,
      sourceUrl: entry.sourceUrl || undefined,
      validationQueries: entry.validationQueries,
    }),
  );
  return docsets.sort((a, b) => b.priority - a.priority);
}

/** A file may name its one database at top level, with no `databases`. */
export function coreDatabases({
  databases = {},
  dbPath,
  sourcePath,
  activeVersion,
}: Config): NonNullable<Config["databases"]> {
  if (!dbPath || Object.values(databases).some((entry) => entry.dbPath === dbPath)) return databases;
  return { [activeVersion || "unknown"]: { dbPath, sourcePath }, ...databases };
}
