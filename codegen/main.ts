import { watch } from "node:fs";
import { Command, Option } from "commander";
import { diffContracts, formatDiffs } from "./diff/contracts.js";
import { specFilesAt } from "./diff/git.js";
import { generate } from "./generate.js";
import { applyChanges, type Change, changesFor } from "./output.js";
import { AuthorError } from "./read/problem.js";
import { isSpecFile, readSpec, specFilesIn } from "./read/spec.js";

/** Editors save in several steps; this waits for the last. */
const SETTLE_MS = 30;

const options = new Command("npm run generate --")
  .description("Turns the spec into schemas, validators, bounders, tests and docs.")
  .option("--spec <dir>", "the folder of contracts", "spec")
  .option("--out <dir>", "where to write", "generated")
  .addOption(new Option("--check", "write nothing, and fail if the output is out of date").conflicts(["watch", "diff"]))
  .addOption(new Option("--watch", "generate again after each save").conflicts("diff"))
  .option("--diff <git-ref>", "list contract changes since then, and fail on a breaking one without a new version")
  .parse()
  .opts<{ spec: string; out: string; check?: true; watch?: true; diff?: string }>();

async function pendingChanges(): Promise<Change[]> {
  return changesFor(options.out, await generate(readSpec(specFilesIn(options.spec))));
}

async function write(): Promise<void> {
  const changes = await pendingChanges();
  applyChanges(changes);
  console.log(
    changes.length > 0 ? `Updated ${changes.length} files in ${options.out}.` : `${options.out} is up to date.`,
  );
}

async function check(): Promise<void> {
  const lines = (await pendingChanges()).map(
    ({ path, text }) => `${path} ${text === undefined ? "is stale" : "is out of date"}`,
  );
  if (lines.length > 0) throw new AuthorError([...lines, "Run `npm run generate`."].join("\n"));
  console.log(`${options.out} is up to date.`);
}

function diff(revision: string): void {
  const current = readSpec(specFilesIn(options.spec));
  const diffs = diffContracts(readSpec(specFilesAt(options.spec, revision)), current);
  console.log(formatDiffs(diffs));
  if (diffs.some(({ needsBump }) => needsBump)) process.exitCode = 1;
}

async function writeOnSave(): Promise<void> {
  let running = write().catch(tellAuthor);
  let timer: NodeJS.Timeout | undefined;
  watch(options.spec, (_event, name) => {
    if (name && !isSpecFile(name)) return;
    clearTimeout(timer);
    timer = setTimeout(() => {
      running = running.then(write).catch(tellAuthor);
    }, SETTLE_MS);
  });
  await running;
  console.log(`Watching ${options.spec}.`);
}

/** A mistake in the spec or a path gets its message; a bug of the generator keeps its stack. */
function tellAuthor(error: unknown): void {
  if (!(error instanceof AuthorError || (error instanceof Error && "syscall" in error))) throw error;
  console.error(error.message);
  process.exitCode = 1;
}

try {
  if (options.diff !== undefined) diff(options.diff);
  else await (options.watch ? writeOnSave : options.check ? check : write)();
} catch (error) {
  tellAuthor(error);
}
