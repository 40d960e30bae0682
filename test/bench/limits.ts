import { callUnderCaps, OVERSIZED } from "../support/oversized.js";
import type { Suite } from "./harness.js";

const suite: Suite = async (_corpora, results) => {
  for (const input of OVERSIZED) {
    const { report, ms, peakMb } = await callUnderCaps(input);
    if (!input.refusal.test(report)) throw new Error(`${input.what} was not refused: ${report}`);
    results.figure(`${input.what}: refused in`, ms, `ms, at a peak of ${Math.round(peakMb)} MB`);
  }
};

export default suite;
