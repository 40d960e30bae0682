import { findCredential } from "#adapters/workspace/credentials/screen.js";
import { canOutline } from "#adapters/workspace/outline/outline.js";
import { readSource } from "#adapters/workspace/read-text.js";
import { ceilings } from "#generated/ranking/ceilings.js";
import type { Suite } from "./harness.js";
import { shuffledFiles } from "./sample-files.js";

/** Every withheld file counts against the screen, even one that does give a password a value, as many tests do. */
const suite: Suite = async ({ sources }, results) => {
  if (sources.length === 0) return results.skip("The credential screen", "--sources");
  const groups = { source: { files: 0, withheld: 0 }, other: { files: 0, withheld: 0 } };
  let [bytes, ms] = [0, 0];
  for (const { path, name } of shuffledFiles(sources)) {
    const source = readSource(path, ceilings.maxFileBytes);
    if ("reason" in source) continue;
    const group = canOutline(name) && !name.endsWith(".md") ? groups.source : groups.other;
    const started = performance.now();
    group.withheld += findCredential(name, source.text, "") ? 1 : 0;
    ms += performance.now() - started;
    group.files++;
    bytes += source.bytes;
  }
  for (const [kind, { files, withheld }] of Object.entries(groups)) {
    results.figure(`Withheld, ${withheld} of ${files} ${kind} files`, (100 * withheld) / files, "%", { atMost: 2 });
  }
  results.figure("Screening", bytes / 1000 / ms, "MB/s");
};

export default suite;
