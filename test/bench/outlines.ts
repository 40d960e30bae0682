import { readFileSync } from "node:fs";
import { mayDefine } from "#adapters/workspace/outline/may-define.js";
import { outlineOf } from "#adapters/workspace/outline/outline.js";
import { isCallable } from "#adapters/workspace/outline/definition.js";
import { loadOracle, plainName } from "../support/tree-sitter.js";
import { ORACLES } from "../support/tree-sitter-definitions.js";
import { race, type Results, type Suite } from "./harness.js";
import { shuffledFiles } from "./sample-files.js";

/** Tree-sitter is slow, so each language is sampled. Minified files and very long ones would swamp the sample. */
const SAMPLE_LENGTH = 1_500_000;
const LONGEST_FILE = 150_000;
const MINIFIED = /[^\n]{2000}/;

const percent = (part: number, whole: number) => (100 * part) / whole;
const keyOf = ({ line, name }) => `${line} ${plainName(name)}`;

function sample(paths: string[]) {
  const files = [];
  let length = 0;
  for (const path of paths) {
    if (length >= SAMPLE_LENGTH) break;
    const text = readFileSync(path, "utf8");
    if (text.length > LONGEST_FILE || MINIFIED.test(text)) continue;
    files.push({ path, text, outline: outlineOf(path, text) });
    length += text.length;
  }
  return files;
}

/** A definition agrees if its name and the line of its name do. */
function agreement(files) {
  const total = { theirs: 0, ours: 0, both: 0, functions: 0, sameEnd: 0 };
  for (const { outline, expected } of files) {
    const theirs = new Map(expected.definitions.map((definition) => [keyOf(definition), definition]));
    const ours = new Map((outline?.definitions ?? []).map((definition) => [keyOf(definition), definition]));
    const both = [...ours].filter(([key]) => theirs.has(key));
    const functions = both.filter(([key, { kind }]) => isCallable(kind) && theirs.get(key).type !== "variable_list");
    total.theirs += theirs.size;
    total.ours += ours.size;
    total.both += both.length;
    total.functions += functions.length;
    total.sameEnd += functions.filter(([key, { end }]) => theirs.get(key).end === end).length;
  }
  return { ...total, found: percent(total.both, total.theirs), real: percent(total.both, total.ours) };
}

/** Asks `mayDefine` of each word of each line that the sample defines somewhere, as a search for it would. */
function measureLineTest(files, results: Results): void {
  const names = new Set(files.flatMap(({ outline }) => outline?.definitions.map(({ name }) => name) ?? []));
  const [defining, using] = [[], []];
  for (const { text, outline } of files) {
    const definitions = new Map(outline?.definitions.map((definition) => [keyOf(definition), definition]));
    for (const [index, line] of text.split("\n").entries()) {
      for (const name of new Set(line.match(/\w{4,}/g))) {
        const definition = definitions.get(keyOf({ line: index + 1, name }));
        if (names.has(name) && !definition?.declaration) (definition ? defining : using).push([line, name]);
      }
    }
  }
  const passed = (pairs) => percent(pairs.filter(([line, name]) => mayDefine(line, name)).length, pairs.length);
  results.figure("Defining lines that the one-line test passes", passed(defining), "%", { atLeast: 99 });
  const started = performance.now();
  results.figure("Other lines that it passes", passed(using), "%");
  results.figure("Its time for a line", ((performance.now() - started) * 1e6) / using.length, "ns");
}

const suite: Suite = async ({ sources, grammars }, results) => {
  if (sources.length === 0) return results.skip("Outlines", "--sources");
  const paths = shuffledFiles(sources).map(({ path }) => path);
  const everyFile = [];
  for (const [language, oracle] of Object.entries(ORACLES)) {
    const files = sample(paths.filter((path) => oracle.files.test(path)));
    if (files.length === 0) continue;
    everyFile.push(...files);
    const outlineAll = () => files.map(({ path, text }) => outlineOf(path, text));
    const { ms } = await race({ ms: outlineAll }, { warmUps: 3 });
    const megabytes = files.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0) / 1e6;
    results.figure(`${language}, ${files.length} files`, (1000 * megabytes) / ms, "MB/s", { atLeast: 30 });

    const read = await loadOracle(oracle, grammars);
    if (!read) {
      results.skip(`  Against tree-sitter`, `--grammars with tree-sitter-${oracle.grammar}.wasm`);
      continue;
    }
    const compared = files.map((file) => ({ ...file, expected: read(file.text) }));
    const peerMs = compared.reduce((sum, { expected }) => sum + expected.ms, 0);
    results.compare({ work: "  Outlining", peer: "tree-sitter's parse alone", oursMs: ms, peerMs, target: 2 });
    // Where tree-sitter reports a syntax error, it is no longer an oracle.
    const parsed = compared.filter(({ expected }) => !expected.hasError);
    const { theirs, found, real, sameEnd, functions } = agreement(parsed);
    results.figure(`  Found, of ${theirs} definitions in ${parsed.length} files`, found, "%", { atLeast: 95 });
    results.figure("  Real", real, "%", { atLeast: 95 });
    results.figure("  Functions with the same last line", percent(sameEnd, functions), "%");
    if (parsed.length === files.length) continue;
    const all = agreement(compared);
    results.figure(
      "  With the files that tree-sitter cannot parse: found",
      all.found,
      `%, real: ${all.real.toFixed(1)} %`,
    );
  }
  measureLineTest(everyFile, results);
};

export default suite;
