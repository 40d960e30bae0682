// Node takes about a millisecond for each module that it loads, and a call needs a hundred. So the programs are also put
// in one CommonJS file, in which a module still runs only when it is first imported. The kit uses tsc's modules as they are.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";

const OUT = "dist/bundle";

const BUNDLES = { main: ".ci/programs.cjs", "index-thread": "dist/adapters/workspace/index/thread.js" };

/** Libraries that are large, or that find files beside their code. */
const EXTERNAL = [
  "@modelcontextprotocol/*",
  "@secretlint/*",
  "@typesafe-ai/sdk",
  "@vscode/*",
  "html-encoding-sniffer",
  "htmlparser2",
  "markdown-it",
  "proper-lockfile",
  "sql.js",
  "yaml",
];

/** Each takes milliseconds to load in full, and is imported by modules that need it only for some calls. */
const COSTLY_BUILTINS =
  /^node:(child_process|crypto|fs\/promises|net|os|readline\/promises|stream.*|util|v8|worker_threads)$/;

const BANNER = `"use strict";
const __moduleUrl = (path) => require("node:url").pathToFileURL(require("node:path").join(__dirname, path)).href;`;

const fromOut = (path) => relative(OUT, path).replaceAll(sep, "/");

/** Loads a costly built-in module when one of its exports is first used. */
const lazyBuiltins = {
  name: "lazy-builtins",
  setup(build) {
    build.onResolve({ filter: COSTLY_BUILTINS }, ({ path, namespace }) =>
      namespace === "lazy" ? undefined : { path, namespace: "lazy" },
    );
    // The proxy is the prototype, since esbuild reads all of a module's own properties when it is imported.
    build.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: `let builtin;
        const get = (_, name) => (name === "__esModule" ? undefined : (builtin ??= require("${path}"))[name]);
        module.exports = Object.create(new Proxy({}, { get }));`,
    }));
  },
};

/** A module finds its threads and files from its own place in dist/. The generator stays there too. */
const modulesInPlace = {
  name: "modules-in-place",
  setup(build) {
    build.onLoad({ filter: /\.js$/, namespace: "file" }, ({ path }) => {
      const url = `__moduleUrl("${fromOut(path)}")`;
      return { contents: readFileSync(path, "utf8").replaceAll("import.meta.url", url) };
    });
    build.onResolve({ filter: /^\.\/run\.js$/ }, ({ path, resolveDir }) =>
      basename(resolveDir) === "codegen" ? { path: fromOut(join(resolveDir, path)), external: true } : undefined,
    );
  },
};

function writeLaunchers(outputs) {
  copyFileSync(".ci/load-bundle.cjs", join(OUT, "load-bundle.cjs"));
  const load = (entryPoint) => {
    const bundle = Object.keys(outputs).find((output) => outputs[output].entryPoint === entryPoint);
    return `require("./load-bundle.cjs")("${basename(bundle)}")`;
  };
  const main = load(BUNDLES.main);
  // CommonJS from its first line, which spares it Node's loader of ES modules.
  writeFileSync(join(OUT, "soffit.cjs"), `#!/usr/bin/env node\n${main}.cli();\n`);
  writeModule(join(OUT, "sdk.js"), `export const { allRows, createClient } = ${main}.sdk();`);
  writeModule("dist/adapters/soffit/pi/extension.js", `export default ${main}.pi().default;`);
  writeModule(BUNDLES["index-thread"], `${load(BUNDLES["index-thread"])};`);
}

/** Writes an ES module, in place of tsc's if there is one. The `require` in `code` starts from the bundles' folder. */
function writeModule(path, code) {
  const loader = relative(dirname(path), join(OUT, "load-bundle.cjs")).replaceAll(sep, "/");
  const start = `new URL("${loader}", import.meta.url)`;
  writeFileSync(path, `const require = process.getBuiltinModule("module").createRequire(${start});\n${code}\n`);
}

function writeLicences(inputs) {
  const folders = new Set(inputs.flatMap((input) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []));
  const notices = [...folders].sort().map((folder) => {
    const files = readdirSync(folder).filter((name) => /^licen[cs]e/i.test(name));
    const texts = files.map((name) => readFileSync(join(folder, name), "utf8"));
    return [`# ${folder.split("node_modules/").at(-1)}`, ...texts].join("\n\n");
  });
  writeFileSync(join(OUT, "LICENSES.txt"), notices.join("\n"));
}

export async function bundle(esbuild) {
  const { metafile } = await esbuild.build({
    entryPoints: BUNDLES,
    outdir: OUT,
    entryNames: "[name]-[hash].bundle",
    outExtension: { ".js": ".cjs" },
    bundle: true,
    platform: "node",
    supported: { "dynamic-import": false },
    banner: { js: BANNER },
    minifyWhitespace: true,
    lineLimit: 200,
    external: EXTERNAL,
    metafile: true,
    logLevel: "warning",
    plugins: [lazyBuiltins, modulesInPlace],
  });
  writeLaunchers(metafile.outputs);
  writeLicences(Object.keys(metafile.inputs));
}
