import { copyFileSync, mkdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { callInFreshProcess } from "../support/fresh-process.js";
import { cleanEnv, folderWith } from "../support/workspace.js";
import { buildFts5, pageIds } from "./docs-fts5.js";
import { race, type Results } from "./harness.js";

interface Build {
  ms: number;
  peakMb: number;
  stallMs: number;
}

async function build(sourcePath: string, dbDir: string): Promise<Build> {
  const args = { sourcePath, dbDir, force: true };
  const built = await callInFreshProcess("unity_docs_build_database", args, {
    workspaceRoot: sourcePath,
    env: cleanEnv(),
  });
  if (!built.dto.ok) throw new Error(built.report);
  return built;
}

function everyTenthPage(root: string): string {
  const folder = folderWith();
  for (const id of pageIds(root).filter((_, index) => index % 10 === 0)) {
    mkdirSync(dirname(join(folder, id)), { recursive: true });
    copyFileSync(join(root, `${id}.html`), join(folder, `${id}.html`));
  }
  return folder;
}

/** Times both builds, and returns the paths of what they made. */
export async function measureBuild(root: string, results: Results): Promise<{ ours: string; peer: string }> {
  const folder = folderWith();
  const [ours, peer, small] = ["ours", "peer", "small"].map((name) => join(folder, `${name}.sqlite`));
  const tenth = everyTenthPage(root);
  const builds: Build[] = [];
  const times = await race(
    {
      ours: async () => builds[builds.push(await build(root, ours)) - 1],
      peer: () => buildFts5(root, peer),
      tenth: () => build(tenth, small),
    },
    { rounds: 3 },
  );
  const worst = (figure: keyof Build): number => Math.max(...builds.map((one) => one[figure]));
  results.compare({ work: "Build", peer: "FTS5 load", oursMs: times.ours, peerMs: times.peer, target: 1 / 2.5 });
  results.figure("Build, peak memory", worst("peakMb"), "MB", { atMost: 500 });
  results.figure("Build, longest stall of the host", worst("stallMs"), "ms");
  results.figure("Build, ten times the pages", times.ours / times.tenth, "times the time", { atMost: 12 });
  results.figure("File", statSync(ours).size / 1e6, "MB", { atMost: 35 });
  results.figure("File, FTS5", statSync(peer).size / 1e6, "MB");
  return { ours, peer };
}
