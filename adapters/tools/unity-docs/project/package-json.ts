import { existsSync } from "node:fs";
import { join } from "node:path";
import { orFailure } from "../failure.js";
import { readJsonObject } from "../files.js";

export interface PackageJson {
  name?: string;
  version?: string;
  title?: string;
}

export function packageJsonPath(folder: string): string {
  return join(folder, "package.json");
}

/** Empty if the folder has none. Fails, and names the file, if it is broken. */
export function readPackageJson(folder: string): PackageJson {
  const file = packageJsonPath(folder);
  if (!existsSync(file)) return {};
  const { name, version, displayName } = readJsonObject(file, "source_invalid");
  return { name: textOf(name), version: textOf(version), title: textOf(displayName) };
}

/** Undefined if it is broken. That stops only the package's own build, which names the file. */
export function tryPackageJson(folder: string): PackageJson | undefined {
  const read = orFailure(() => readPackageJson(folder));
  return read instanceof Error ? undefined : read;
}

export function textOf(value: unknown): string | undefined {
  return (typeof value === "string" && value.trim()) || undefined;
}
