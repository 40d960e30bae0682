import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

/** Peers of the package, so that only authors of tools install them. */
const PEERS = ["@biomejs/biome", "@sinclair/typebox", "ajv", "ts-morph"];

/** The command that installs those peers which are missing or too old, if any are. */
export function installLine(): string | undefined {
  const load = createRequire(import.meta.url);
  const wanted: Record<string, string> = load("soffit/package.json").devDependencies;
  const installedMajor = (name: string): number => {
    // Not every package exports its package.json.
    const file = load.resolve
      .paths(name)
      ?.map((folder) => join(folder, name, "package.json"))
      .find(existsSync);
    return file ? majorOf(JSON.parse(readFileSync(file, "utf8")).version) : -1;
  };
  const lacking = PEERS.filter((name) => installedMajor(name) < majorOf(wanted[name]));
  const packages = lacking.map((name) => `${name}@${majorOf(wanted[name]) || "latest"}`);
  return lacking.length > 0 ? `npm install --save-dev ${packages.join(" ")}` : undefined;
}

const majorOf = (version = ""): number => Number(/\d+/.exec(version)?.[0]);
