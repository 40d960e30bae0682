import { createClient } from "soffit";
import { callInFreshProcess } from "../support/fresh-process.js";
import { folderWith } from "../support/workspace.js";
import { type Results, race } from "./harness.js";

const QUERIES = [
  { pattern: "needle", mode: "literal" },
  { pattern: "thim+ble", mode: "regex" },
] as const;

function treeOf(files: number, content: (index: number) => string): string {
  return folderWith(Object.fromEntries(Array.from({ length: files }, (_, n) => [`d${n % 50}/f${n}.txt`, content(n)])));
}

/** Time and memory at ten times the files and at a thousand times the matches, on generated trees. */
export async function measureGrowth(results: Results): Promise<void> {
  const sparse = (index: number) => `${"hay and straw\n".repeat(50)}${index % 100 === 0 ? "needle thimble\n" : ""}`;
  const dense = (lines: number) => treeOf(100, () => "a needle and a thimble\n".repeat(lines / 100));
  const trees = {
    fewFiles: treeOf(2000, sparse),
    manyFiles: treeOf(20_000, sparse),
    thousand: dense(1000),
    hundredThousand: dense(100_000),
    million: dense(1_000_000),
  };
  const searches = Object.entries(trees).map(([name, workspaceRoot]) => {
    const client = createClient({ workspaceRoot, index: false });
    return [name, () => client.call("discover_candidate_files", { queries: [...QUERIES] })];
  });
  const ms = await race(Object.fromEntries(searches));
  results.figure("Time for 20,000 files over 2,000", ms.manyFiles / ms.fewFiles, "x", { atMost: 12 });
  results.figure("Time for 1,000,000 matching lines over 100,000", ms.million / ms.hundredThousand, "x", {
    atMost: 12,
  });

  const peaks = [
    ["1,000", trees.thousand],
    ["100,000", trees.hundredThousand],
    ["1,000,000", trees.million],
  ];
  for (const [lines, tree] of peaks) {
    const { dto, peakMb } = await callInFreshProcess(
      "discover_candidate_files",
      { queries: QUERIES },
      { workspaceRoot: tree },
    );
    if (!dto.ok) throw new Error(dto.error.message);
    results.figure(`Peak memory with ${lines} matching lines`, peakMb, "MB");
  }
}
