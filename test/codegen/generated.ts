import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { generate } from "../../codegen/generate.js";
import { applyChanges, changesFor } from "../../codegen/output.js";
import { folderWith, PROJECT_ROOT, writeFiles } from "../support/workspace.js";
import { modelOf } from "./sample.js";

/** As strict as the compiler can be, with neither Node's types nor the DOM's. */
const TSCONFIG = {
  compilerOptions: {
    target: "es2022",
    lib: ["es2022"],
    types: [],
    module: "nodenext",
    strict: true,
    noUncheckedIndexedAccess: true,
    exactOptionalPropertyTypes: true,
    noPropertyAccessFromIndexSignature: true,
    noUnusedLocals: true,
    noUnusedParameters: true,
    verbatimModuleSyntax: true,
    declaration: true,
    skipLibCheck: true,
  },
};

/** Generates a spec's text, or its model, into the folder `out` of a package of its own. */
export function generated(spec) {
  const folder = folderWith({ "package.json": '{"type":"module"}' });
  symlinkSync(join(PROJECT_ROOT, "node_modules"), join(folder, "node_modules"), "junction");
  const files = generate(typeof spec === "string" ? modelOf(spec) : spec);
  applyChanges(changesFor(join(folder, "out"), files));
  return {
    folder,
    files,
    load: (file: string) => import(pathToFileURL(join(folder, "out", file)).href),
    /** Compiles the package as an author would, and gives the compiler's errors. */
    async compile(): Promise<string> {
      writeFiles(folder, { "tsconfig.json": JSON.stringify(TSCONFIG) });
      return (await execa({ cwd: folder, preferLocal: true, reject: false })`tsc`).stdout;
    },
  };
}
