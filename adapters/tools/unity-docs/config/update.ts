import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
import type { Config, DocsetEntry } from "../../../../generated/unity-docs/types.js";
import type { Session } from "../../../../runtime/system/session.js";
import { ToolFailure } from "../../../../runtime/call/tool.js";
import { DocsFailure } from "../failure.js";
import { coreDocsetId, docsetId } from "../identity.js";
import { prepareTarget, publish } from "../publish.js";
import { configuredDocsets, coreDatabases, PRIORITY } from "./docsets.js";
import { configPath } from "../known-paths.js";
import { CONFIG_VERSION, readConfig } from "./read.js";

const RETRY_MS = 50;
const retries = { retries: (ceilings.configLockTime * 1000) / RETRY_MS, minTimeout: RETRY_MS, factor: 1 };

/** Records where a Unity version's documentation and database are, and makes that version the active one. */
export function recordCore(session: Session, version: string, sourcePath: string, dbPath: string): Promise<void> {
  return updateConfig(session, (config) => {
    const databases = coreDatabases(config);
    const entry = { ...databases[version], sourcePath, dbPath };
    // An entry of `docsets` with this id overrides that of `databases`, and would go on naming the old file.
    const id = coreDocsetId(version);
    const docsets = config.docsets?.[id] && { ...config.docsets, [id]: { ...config.docsets[id], sourcePath, dbPath } };
    return { databases: { ...databases, [version]: entry }, activeVersion: version, ...(docsets && { docsets }) };
  });
}

/** Records a package's docset and adds it to the default profile. What the user set on an earlier entry stays. */
export function recordDocset(session: Session, id: string, entry: DocsetEntry): Promise<void> {
  return updateConfig(session, (config) => ({
    docsets: {
      ...config.docsets,
      [id]: { priority: PRIORITY.package, enabled: true, ...config.docsets?.[id], ...entry },
    },
    profiles: { ...config.profiles, default: defaultProfileWith(id, session, config) },
    activeProfile: config.activeProfile || "default",
  }));
}

/** Records that a package has nothing to index, so that look-ups stop asking for it. */
export function recordWithoutDocs(session: Session, id: string, stamp: string): Promise<void> {
  return updateConfig(session, (config) => ({ withoutDocs: { ...config.withoutDocs, [id]: stamp } }));
}

/** Takes a docset out of every place that names it. */
export function forgetDocset(session: Session, id: string): Promise<void> {
  return updateConfig(session, (config) => {
    const without = <Value>(entries: Record<string, Value>, idOf: (key: string) => string): Record<string, Value> =>
      Object.fromEntries(Object.entries(entries).filter(([key]) => idOf(key) !== id));
    const { docsets, profiles, activeVersion } = config;
    const lists = Object.entries(profiles ?? {}).map(([name, ids]) => [
      name,
      ids.filter((other) => docsetId(other) !== id),
    ]);
    const databases = without(coreDatabases(config), coreDocsetId);
    const isActive = activeVersion && coreDocsetId(activeVersion) === id;
    return {
      // A database named at top level has moved into `databases`.
      dbPath: undefined,
      databases,
      activeVersion: isActive ? Object.keys(databases).at(-1) : activeVersion,
      docsets: docsets && without(docsets, docsetId),
      profiles: profiles && Object.fromEntries(lists),
    };
  });
}

/** While the default profile lists nothing, every docset is searched. Its first list must keep them all in. */
function defaultProfileWith(id: string, session: Session, config: Config): string[] {
  if (config.profiles?.default?.length) return [...new Set(config.profiles.default).add(id)];
  const docsets = configuredDocsets(session, config);
  const cores = docsets.filter(({ enabled, unityVersion }) => enabled && unityVersion);
  // A look-up adds the only or the active Unity version to a profile. With neither, no list searches what it did.
  if (cores.length > 1 && !cores.some(({ unityVersion }) => unityVersion === config.activeVersion)) return [];
  return [...new Set(docsets.filter(({ unityVersion }) => !unityVersion).map((docset) => docset.id)).add(id)];
}

/** Reads, changes and replaces the file under a lock, so that two writers lose nothing of each other's. */
async function updateConfig(session: Session, changes: (config: Config) => Config): Promise<void> {
  // It hooks the process's signals as it loads, which would change how they reach a build that is still reading.
  const { default: lockfile } = await import("proper-lockfile");
  const path = configPath(session);
  try {
    const target = await prepareTarget(path);
    let lost: Error | undefined;
    const release = await lockfile.lock(path, { realpath: false, retries, onCompromised: (error) => (lost = error) });
    try {
      const config = readConfig(session);
      const updated = { schemaVersion: CONFIG_VERSION, ...config, ...changes(config) };
      await publish(target, `${JSON.stringify(updated, null, 2)}\n`, { replace: true });
    } finally {
      if (!lost) await release();
    }
    if (lost) throw lost;
  } catch (error) {
    if (error instanceof ToolFailure) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ELOCKED") throw new DocsFailure("config_locked", `Another process holds ${path}.lock. Try again.`);
    throw new DocsFailure("write_failed", `Cannot write ${path} (${message}). Check free space and permissions.`);
  }
}
