import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readSpec, specFilesIn } from "../../codegen/read/spec.js";
import { generated } from "./generated.js";

/** The contracts in specs/, which use the whole language. They are generated and compiled once for all tests. */
export const models = readSpec(specFilesIn(fileURLToPath(new URL("specs", import.meta.url))));

const project = generated(models);

export const { files, load } = project;
export const folder = join(project.folder, "out");
export const compilerOutput = await project.compile();
