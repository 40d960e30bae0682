import { basename } from "node:path";
import { execa } from "execa";
import { createClient } from "soffit";
import { callInFreshProcess } from "../support/fresh-process.js";
import { folderWith } from "../support/workspace.js";
import { race, type Results } from "./harness.js";
import { rankTree } from "./ranking-call.js";

/** The last source file in the alphabet is asked for by name. */
export async function measureLargeTree(root: string, results: Results): Promise<void> {
  const { rgPath } = await import("@vscode/ripgrep");
  const listed = await execa(rgPath, ["--files", "--glob=**/src/*.{ts,js,py,go,cs,rs}"], {
    cwd: root,
    lines: true,
    reject: false,
  });
  const last = listed.stdout.sort().at(-1);
  const task = `fix a crash in ${last?.replace(/\.\w+$/, "").replaceAll("/", " ") ?? "the parser"}`;

  const args = { task, directories: ["."], recursive: true };
  const { ms, dto, peakMb } = await callInFreshProcess("ask_system1_files", args, { workspaceRoot: root });
  if (!dto.ok || !dto.listingComplete || dto.unscoredBy.deadline) throw new Error(`${root} was cut short.`);
  const work = `Ranking ${basename(root)}, ${dto.total + dto.beyondCap} files, new process`;
  results.figure(work, ms, "ms", { atMost: 20_000 });
  results.figure("  peak memory", peakMb, "MB", { atMost: 500 });
  if (last)
    results.figure(
      "  place of the last source file",
      dto.rows.findIndex((row) => row.path === last) + 1 || Infinity,
      "",
      { atMost: 5 },
    );
}

/** Source-like files whose vocabulary grows with their number, as a real one's does. */
export function syntheticFiles(count: number): Record<string, string> {
  const word = (seed: number): string =>
    (Math.imul(seed, 2654435761) >>> 0).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit]);
  const line = (file: number, index: number): string =>
    `export const ${word(file * 8 + (index % 8))}Handler = retry(${word((file * index) % 2000)}, request.timeout); // ${word(index)}\n`;
  const text = (file: number): string => Array.from({ length: 100 }, (_, index) => line(file, index)).join("");
  return Object.fromEntries(
    Array.from({ length: count }, (_, file) => [`src/${word(file >> 4)}/${word(file)}.ts`, text(file)]),
  );
}

export async function measureGrowth(results: Results): Promise<void> {
  const cold = (workspaceRoot: string) => async () => {
    const client = createClient({ workspaceRoot });
    await rankTree(client, "retry the request after a timeout");
    await client.close();
  };
  const [small, large] = [1000, 10_000].map((count) => cold(folderWith(syntheticFiles(count))));
  const times = await race({ small, large }, { rounds: 3 });
  results.figure("Ranking 10,000 files against 1,000", times.large / times.small, "times the time", { atMost: 12 });
}
