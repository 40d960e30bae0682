import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { execa } from "execa";
import { generate } from "../../codegen/generate.js";
import { applyChanges, changesFor } from "../../codegen/output.js";
import { readSpec, specFilesIn } from "../../codegen/read/spec.js";
import { folderWith, PROJECT_ROOT } from "../support/workspace.js";

/** As strict as `tsc --init`, with neither Node's types nor the DOM's. */
const TSCONFIG = {
  compilerOptions: {
    target: "es2022",
    lib: ["es2022"],
    types: [],
    module: "nodenext",
    strict: true,
    noUncheckedIndexedAccess: true,
    exactOptionalPropertyTypes: true,
    noUnusedLocals: true,
    noUnusedParameters: true,
    verbatimModuleSyntax: true,
    declaration: true,
    skipLibCheck: true,
  },
};

/** The contracts in specs/, which use the whole language, generated and compiled as in an author's project. */
export const models = readSpec(specFilesIn(fileURLToPath(new URL("specs", import.meta.url))));

const project = folderWith({ "package.json": '{"type":"module"}', "tsconfig.json": JSON.stringify(TSCONFIG) });
symlinkSync(join(PROJECT_ROOT, "node_modules"), join(project, "node_modules"), "junction");

export const folder = join(project, "generated");
export const files = generate(models);
applyChanges(changesFor(folder, files));

export const compilerOutput = (await execa({ cwd: project, preferLocal: true, reject: false })`tsc`).stdout;

export const load = (file: string) => import(pathToFileURL(join(folder, file)).href);
