import { callsInFreshProcess } from "../support/fresh-process.js";
import { folderWith, writeFiles } from "../support/workspace.js";
import { median, type Suite } from "./harness.js";

const FILES_PER_FOLDER = 25;
const TASKS = 8;

const word = (seed: number): string =>
  (Math.imul(seed + 1, 2654435761) >>> 0).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit]);
const pathOf = (file: number): string => {
  const folder = Math.floor(file / FILES_PER_FOLDER);
  return `packages/${word(-2 - (folder >> 6))}/${word(-1e6 - folder)}/${word(file)}.ts`;
};

/** About 1.5 KB: two names of its own, and words from a shared stock of which a few are very common. */
function textOf(file: number): string {
  const shared = (index: number) => word(1e6 + Math.floor(20_000 ** (((file * 31 + index) * 0.618034) % 1)));
  const lines = Array.from(
    { length: 22 },
    (_, line) => `  const ${shared(line * 3)} = retry(${shared(line * 3 + 1)}, request.${shared(line * 3 + 2)});`,
  );
  return `export function ${word(file)}Handler(request) {\n${lines.join("\n")}\n  return ${word(file + 2e6)};\n}\n`;
}

/** Rankings and searches in trees of 110,000 and 300,000 files, each in a process of its own. */
const suite: Suite = async (_, results) => {
  const workspaceRoot = folderWith();
  const measured = [];
  for (const count of [110_000, 300_000]) {
    for (let file = measured.at(-1)?.count ?? 0; file < count; file++)
      writeFiles(workspaceRoot, { [pathOf(file)]: textOf(file) });
    const wanted = Array.from({ length: TASKS }, (_, task) => count - 1 - task * 9973);
    const calls = wanted.flatMap((file) => [
      [
        "ask_system1_files",
        { task: `the ${word(file)} handler should retry a request`, directories: ["."], recursive: true },
      ],
      ["discover_candidate_files", { queries: [{ pattern: `${word(file)}Handler` }] }],
    ]);
    const answers = await callsInFreshProcess(calls, { workspaceRoot });
    const [rankings, searches] = [0, 1].map((kind) => answers.filter((_, index) => index % 2 === kind));
    const right = wanted.filter((file, task) => {
      const firsts = [rankings[task].dto.rows?.[0], searches[task].dto.observation?.candidates[0]];
      return rankings[task].dto.listingComplete && firsts.every((first) => first?.path === pathOf(file));
    });

    const name = `${count.toLocaleString("en")} files`;
    const [firstMs, { peakMb }] = [rankings[0].ms, answers.at(-1)];
    const isSmaller = measured.length === 0;
    results.figure(`${name}, tasks ranked and searched rightly`, right.length, `of ${TASKS}`, { atLeast: TASKS });
    for (const [work, all] of Object.entries({ ranking: rankings, search: searches })) {
      const oursMs = median(all.slice(1).map(({ ms }) => ms));
      results.compare({ work: `${name}, a later ${work}`, peer: "the first", oursMs, peerMs: all[0].ms, target: 20 });
    }
    results.figure(`${name}, peak memory`, peakMb, "MB", isSmaller ? { atMost: 600 } : {});
    measured.push({ count, firstMs, peakMb });
  }

  const [small, large] = measured;
  const atMost = Number((large.count / small.count).toPrecision(3));
  results.figure("Growth of the first ranking's time", large.firstMs / small.firstMs, "times", { atMost });
  results.figure("Growth of peak memory", large.peakMb / small.peakMb, "times", { atMost });
};
export default suite;
