import { newUser, projectFiles, sharedDatabases } from "./fixtures.js";

export const CAMERA = "com.example.camera";

/** The files of a package whose one class says which copy it is. */
export function codePackage(folder: string, name: string, version: string, says = version) {
  const type = name
    .split(".")
    .at(-1)
    .replace(/^./, (letter) => letter.toUpperCase());
  return {
    [`${folder}/package.json`]: JSON.stringify({ name, version }),
    [`${folder}/Runtime/${type}.cs`]: `/// <summary>Copy ${says}.</summary>\npublic class ${type} {}`,
  };
}

export function lockFile(dependencies: Record<string, string | object>): string {
  const entries = Object.entries(dependencies).map(([name, entry]) => [
    name,
    typeof entry === "string" ? { version: entry, depth: 0, source: "registry" } : entry,
  ]);
  return JSON.stringify({ dependencies: Object.fromEntries(entries) }, null, 2);
}

/** A project below `prefix` that locks these versions from the registry, and has them in its cache. */
export function registryProject(prefix: string, versions: Record<string, string>) {
  const cached = Object.entries(versions).map(([name, version]) =>
    codePackage(`${prefix}Library/PackageCache/${name}@0a1b2c3d4e5f`, name, version),
  );
  const lock = lockFile({ ...versions, "com.unity.modules.physics": { version: "1.0.0", source: "builtin" } });
  return Object.assign(
    projectFiles("6000.4.2f1", prefix),
    { [`${prefix}Packages/packages-lock.json`]: lock },
    ...cached,
  );
}

/** A user who has built Unity's own docs. */
export async function userWithCore(files: Record<string, string | Uint8Array>) {
  const user = newUser(files);
  user.setConfig({ databases: { "6000.4.2f1": { dbPath: (await sharedDatabases()).core } } });
  const summaries = async (name: string, args = {}) =>
    (await user.ok("symbol", { name, ...args })).rows.filter(({ exact }) => exact).map(({ summary }) => summary);
  return { ...user, summaries };
}
