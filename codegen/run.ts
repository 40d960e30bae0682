import { watch } from "node:fs";
import type { GenerateOptions } from "./command.js";
import { diffContracts, formatDiffs } from "./diff/contracts.js";
import { specFilesAt } from "./diff/git.js";
import { generate } from "./generate.js";
import { applyChanges, type Change, changesFor } from "./output.js";
import { AuthorError } from "./read/problem.js";
import { isSpecFile, readSpec, specFilesIn } from "./read/spec.js";

/** Editors save in several steps; this waits for the last. */
const SETTLE_MS = 30;

export function runGenerator(options: GenerateOptions): void {
  const mode = options.diff !== undefined ? diff : options.watch ? writeOnSave : options.check ? check : write;
  runAndReportMistakes(mode, options);
}

function pendingChanges({ spec, out }: GenerateOptions): Change[] {
  return changesFor(out, generate(readSpec(specFilesIn(spec))));
}

function write(options: GenerateOptions): void {
  const changes = pendingChanges(options);
  applyChanges(changes);
  const files = `${changes.length} ${changes.length === 1 ? "file" : "files"}`;
  console.log(changes.length > 0 ? `Updated ${files} in ${options.out}.` : `${options.out} is up to date.`);
}

function check(options: GenerateOptions): void {
  const lines = pendingChanges(options).map(
    ({ path, text }) => `${path} ${text === undefined ? "is stale" : "is out of date"}`,
  );
  if (lines.length > 0) throw new AuthorError([...lines, "Run the command again without --check."].join("\n"));
  console.log(`${options.out} is up to date.`);
}

function diff({ spec, diff: revision = "" }: GenerateOptions): void {
  const current = readSpec(specFilesIn(spec));
  const diffs = diffContracts(readSpec(specFilesAt(spec, revision)), current);
  console.log(formatDiffs(diffs));
  if (diffs.some(({ needsBump }) => needsBump)) process.exitCode = 1;
}

function writeOnSave(options: GenerateOptions): void {
  specFilesIn(options.spec); // Throws for a wrong folder, which no save could mend.
  let timer: NodeJS.Timeout | undefined;
  watch(options.spec, (_event, name) => {
    if (name && !isSpecFile(name)) return;
    clearTimeout(timer);
    timer = setTimeout(runAndReportMistakes, SETTLE_MS, write, options);
  });
  runAndReportMistakes(write, options);
  console.log(`Watching ${options.spec}.`);
}

/** A mistake in the spec or a path gets its message; a bug of the generator keeps its stack. */
function runAndReportMistakes(mode: (options: GenerateOptions) => void, options: GenerateOptions): void {
  try {
    mode(options);
  } catch (error) {
    if (!(error instanceof AuthorError || (error instanceof Error && "syscall" in error))) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
