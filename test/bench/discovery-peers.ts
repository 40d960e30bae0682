import { spawn } from "node:child_process";
import { once } from "node:events";
import { posix } from "node:path";
import { text } from "node:stream/consumers";
import { createGrepTool } from "@earendil-works/pi-coding-agent";
import { FileFinder } from "@ff-labs/fff-node";
import type { Matrix } from "./discovery-work.js";

const SAME_FILES = ["--no-config", "--hidden", "--glob=!.git"];

async function ripgrep(rg: string, tree: string, { patterns, mode, roots }: Omit<Matrix, "name">): Promise<string> {
  const flags = [...SAME_FILES, "--json", "--smart-case", ...(mode === "literal" ? ["--fixed-strings"] : [])];
  const args = [...flags, ...patterns.flatMap((pattern) => ["-e", pattern]), "--", ...roots];
  const child = spawn(rg, args, { cwd: tree, stdio: ["ignore", "pipe", "ignore"] });
  const [output] = await Promise.all([text(child.stdout), once(child, "close")]);
  return output;
}

/** The floor: one pass whose output is collected and not even parsed. */
export const barePass = ripgrep;

/** The matching files of each cell, query by query. */
export async function ripgrepPerCell(rg: string, tree: string, { patterns, mode, roots }: Matrix): Promise<string[][]> {
  const cells = [];
  for (const pattern of patterns) {
    for (const root of roots) {
      const lines = (await ripgrep(rg, tree, { patterns: [pattern], mode, roots: [root] })).trim().split("\n");
      const matches = lines.map((line) => JSON.parse(line)).filter(({ type }) => type === "match");
      cells.push(matches.map(({ data }) => posix.normalize(data.path.text)));
    }
  }
  return cells;
}

export async function piGrepPerCell(tree: string, { patterns, mode, roots }: Matrix): Promise<void> {
  const grep = createGrepTool(tree);
  for (const pattern of patterns) {
    const ignoreCase = pattern === pattern.toLowerCase();
    for (const path of roots) await grep.execute("bench", { pattern, path, ignoreCase, literal: mode === "literal" });
  }
}

export async function openFff(tree: string): Promise<FileFinder> {
  const finder = unwrap(FileFinder.create({ basePath: tree }));
  await finder.waitForScan(60_000);
  return finder;
}

/** One search of the whole index for each query. */
export function fffGrep(finder: FileFinder, { patterns, mode }: Matrix): string[] {
  const options = { mode: mode === "literal" ? "plain" : "regex", pageSize: 80, maxMatchesPerFile: 5 } as const;
  return patterns.flatMap((pattern) => unwrap(finder.grep(pattern, options)).items.map((item) => item.relativePath));
}

function unwrap<Value>(result: { ok: true; value: Value } | { ok: false; error: string }): Value {
  if (!result.ok) throw new Error(`fff: ${result.error}`);
  return result.value;
}
