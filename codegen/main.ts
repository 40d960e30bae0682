import { generate } from "./generate.js";
import { applyChanges, changesFor } from "./output.js";
import { AuthorError } from "./read/problem.js";
import { readSpec, specFilesIn } from "./read/spec.js";

try {
  applyChanges(changesFor("generated", await generate(readSpec(specFilesIn("spec")))));
} catch (error) {
  if (!(error instanceof AuthorError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
