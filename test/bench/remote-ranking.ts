import { ceilings } from "#generated/ranking/ceilings.js";
import { after, closeAll, numberedFiles, remoteWorkspace } from "../support/system1.js";
import { race, type Suite } from "./harness.js";

const LATENCY_MS = 50;
const FILES = ceilings.maxEvaluationsPerJob;

/** The fake service shares this process, so its own work counts against us. */
const suite: Suite = async (_corpora, results) => {
  const body = "export function roundTax(amount: number): number {\n  return Math.round(amount * 100) / 100;\n}\n";
  const files = Object.fromEntries(
    Object.entries(numberedFiles(FILES)).map(([path, text]) => [path, text + body.repeat(80)]),
  );
  const { open, service } = await remoteWorkspace(files, { behaviour: after(LATENCY_MS) });

  let sessions = 0;
  let latest;
  async function rankAll(): Promise<void> {
    const { status } = await latest.rank({ paths: undefined, directories: ["src"] });
    if (status !== "complete") throw new Error(`The ranking is ${status}.`);
  }
  const { cold } = await race(
    {
      cold() {
        latest = open({ sessionId: `session ${sessions++}` });
        return rankAll();
      },
    },
    { rounds: 5 },
  );
  results.compare({
    work: `${FILES} files of 8 KB, ${LATENCY_MS} ms of latency`,
    peer: `the limit at concurrency ${ceilings.concurrency}`,
    oursMs: cold,
    peerMs: (FILES / ceilings.concurrency) * LATENCY_MS,
    target: 1 / 1.25,
  });

  const calls = service.requests.length;
  results.figure("The same again", (await race({ rankAll })).rankAll, "ms");
  results.figure("Calls for the same again", service.requests.length - calls, "", { atMost: 0 });
  await closeAll();
};

export default suite;
