import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { generate } from "../../codegen/generate.js";
import { applyChanges, changesFor } from "../../codegen/output.js";
import { folderWith, PROJECT_ROOT } from "../support/workspace.js";
import { modelOf } from "./sample.js";

/** Generates into a package of its own. */
export async function generated(spec: string) {
  const folder = folderWith({ "package.json": '{"type":"module"}' });
  symlinkSync(join(PROJECT_ROOT, "node_modules"), join(folder, "node_modules"), "junction");
  const files = generate(modelOf(spec));
  applyChanges(changesFor(join(folder, "out"), files));
  return { folder, files, load: (file: string) => import(pathToFileURL(join(folder, "out", file)).href) };
}
