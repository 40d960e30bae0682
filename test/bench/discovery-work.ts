import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

export interface Matrix {
  name: string;
  patterns: string[];
  mode: "literal" | "regex";
  roots: string[];
}

const SAMPLED_FILES = 400;
const RARE_LINES = 10;

/** Queries and roots drawn from the tree itself, the same on every run. */
export function deriveMatrices(tree: string, rg: string): Record<string, Matrix> {
  const run = (args: string[]) => execFileSync(rg, ["--no-config", ...args], { cwd: tree, maxBuffer: 2 ** 30 });
  const files = run(["--files", "--path-separator=/", "."]).toString().trim().split("\n");
  const paths = files.map((file) => file.slice(2)).sort();
  const roots = largestFolders(paths, 10);

  const inRoots = paths.filter((path) => roots.some((root) => path.startsWith(`${root}/`)));
  const step = Math.ceil(inRoots.length / SAMPLED_FILES);
  const sample = inRoots.filter((_, index) => index % step === 0);
  const wordsByFile = sample.map((path) => readFileSync(join(tree, path), "latin1").match(/\b[a-zA-Z]{4,30}\b/g) ?? []);
  const counts = tally(wordsByFile.flatMap((words) => [...new Set(words)]));
  const common = [...counts.keys()].find((word) => word === word.toLowerCase());

  // A rare word is a camel-case name on a few lines of the whole tree.
  const names = wordsByFile.flatMap((words) => words.find((word) => /^\w{4,}[a-z][A-Z][a-z]{3}/.test(word)) ?? []);
  const candidates = [...new Set(names)].filter((name) => counts.get(name) === 1);
  const printed = run(["-oIF", ...candidates.flatMap((name) => ["-e", name]), "."]).toString();
  const uses = tally(printed.split("\n"));
  const rare = candidates.filter((name) => uses.get(name) <= RARE_LINES);
  const eight = Array.from({ length: 8 }, (_, index) => rare[Math.floor((index * rare.length) / 8)]);
  const regexes = eight.map((name) => `${name.replace(/(?<=[a-z])[A-Z]/, "_?$&")}\\w*`);

  const matrix = (name: string, patterns: string[], on: string[], mode: Matrix["mode"] = "literal"): Matrix => ({
    name,
    patterns,
    mode,
    roots: on,
  });
  return {
    rare: matrix("1×1", eight.slice(0, 1), ["."]),
    common: matrix("1×1, a common word", [common], ["."]),
    small: matrix("4×3", eight.slice(0, 4), roots.slice(0, 3)),
    full: matrix("8×10", eight, roots),
    regexes: matrix("8×10, regexes", regexes, roots, "regex"),
    mixed: matrix("8×10, one common word", [...eight.slice(1), common], roots),
  };
}

/** The largest disjoint folders. One that holds over half of the tree gives way to its children. */
function largestFolders(paths: string[], count: number): string[] {
  const folders = (depth: (path: string[]) => number) =>
    tally(
      paths
        .map((path) => path.split("/"))
        .flatMap((parts) => (parts.length > depth(parts) ? parts.slice(0, depth(parts)).join("/") : [])),
    );
  const top = folders(() => 1);
  const isTooLarge = (name: string) => top.size < count || top.get(name) > paths.length / 2;
  return [...folders(([first]) => (isTooLarge(first) ? 2 : 1)).keys()].slice(0, count);
}

/** Most frequent first. */
function tally(items: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return new Map([...counts].sort((one, other) => other[1] - one[1]));
}
