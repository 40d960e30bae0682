import { basename } from "node:path";
import { execa } from "execa";
import { createClient } from "soffit";
import { folderWith, PROJECT_ROOT } from "../support/workspace.js";
import { race, type Results } from "./harness.js";
import { rankTree } from "./ranking-call.js";

/** In a process of its own, so that the peak of memory is the ranking's. The last source file is asked for by name. */
const LARGE_TREE = `
  import { createClient } from "soffit";
  const [workspaceRoot, task] = process.argv.slice(1);
  const client = createClient({ workspaceRoot });
  const start = performance.now();
  const dto = await client.call("ask_system1_files", { task, directories: ["."], recursive: true });
  const ms = performance.now() - start;
  console.log(JSON.stringify({ ms, dto, megabytes: process.resourceUsage().maxRSS / 1024 }));
  await client.close();`;

export async function measureLargeTree(root: string, results: Results): Promise<void> {
  const { rgPath } = await import("@vscode/ripgrep");
  const listed = await execa(rgPath, ["--files", "--glob=**/src/*.{ts,js,py,go,cs,rs}"], {
    cwd: root,
    lines: true,
    reject: false,
  });
  const last = listed.stdout.sort().at(-1);
  const task = `fix a crash in ${last?.replace(/\.\w+$/, "").replaceAll("/", " ") ?? "the parser"}`;

  const script = ["--input-type=module", "--eval", LARGE_TREE, root, task];
  const { ms, dto, megabytes } = JSON.parse((await execa(process.execPath, script, { cwd: PROJECT_ROOT })).stdout);
  if (!dto.ok || !dto.listingComplete || dto.unscoredBy.deadline) throw new Error(`${root} was cut short.`);
  const work = `Ranking ${basename(root)}, ${dto.total + dto.beyondCap} files, new process`;
  results.figure(work, ms, "ms", { atMost: 20_000 });
  results.figure("  peak memory", megabytes, "MB", { atMost: 500 });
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
