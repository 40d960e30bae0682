// Copied beside the bundles. It runs one from V8's compiled code, which it keeps in a file beside it.
// Node's own compile cache leaves out the bodies of functions, and compiling those is a tenth of a small command's time.
const { accessSync, constants, existsSync, readFileSync, readdirSync, renameSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");
const { Script } = require("node:vm");

const cacheOf = (bundle) => `${bundle}.${process.arch}-${process.versions.v8}.cache`;

function compile(bundle, cachedData) {
  const source = `(function (module, require, __dirname) {${readFileSync(bundle, "utf8")}\n})`;
  return new Script(source, { filename: bundle, cachedData });
}

function saveCache(bundle) {
  const { setFlagsFromString } = require("node:v8");
  const partial = `${cacheOf(bundle)}.${process.pid}`;
  setFlagsFromString("--no-lazy");
  const script = compile(bundle);
  setFlagsFromString("--lazy");
  writeFileSync(partial, script.createCachedData(), { flush: true });
  renameSync(partial, cacheOf(bundle));
}

/** V8 takes only code that was compiled under the same flags, which all threads share. Throws in a read-only folder. */
function maySaveCaches() {
  accessSync(__dirname, constants.W_OK);
  const isPlainNode = !process.versions.bun && !process.env.NODE_OPTIONS && process.execArgv.length === 0;
  return isPlainNode && require("node:worker_threads").isMainThread;
}

function cachedCode(bundle) {
  try {
    if (!existsSync(cacheOf(bundle)) && maySaveCaches()) {
      const bundles = readdirSync(__dirname).filter((name) => name.endsWith(".bundle.cjs"));
      for (const name of bundles) saveCache(join(__dirname, name));
    }
    return readFileSync(cacheOf(bundle));
  } catch {
    return undefined; // The bundle runs all the same.
  }
}

/** Runs a bundle, and gives its exports. Its name holds a hash of its text, since V8 compares only the lengths. */
module.exports = (name) => {
  const bundle = join(__dirname, name);
  const loaded = { exports: {} };
  compile(bundle, cachedCode(bundle)).runInThisContext()(loaded, require, __dirname);
  return loaded.exports;
};
