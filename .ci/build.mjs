// Makes dist/. npm also runs this as `prepare`, so it is plain JavaScript and needs no development dependency.
import { execSync, spawnSync } from "node:child_process";
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { bundle } from "./bundle.mjs";

const { bin, devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const TOOLS = ["typescript", "esbuild"];

/** `pi install GIT_URL` leaves out development dependencies. There the tools are borrowed, and no type is checked. */
function borrowTools() {
  const folder = mkdtempSync(join(tmpdir(), "soffit-build-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  const packages = TOOLS.map((name) => `"${name}@${devDependencies[name]}"`).join(" ");
  execSync(`npm install --prefix . --global=false --no-save --ignore-scripts ${packages}`, { cwd: folder });
  return folder;
}

const hasTools = TOOLS.every((name) => existsSync(join("node_modules", name)));
const modules = resolve(hasTools ? "." : borrowTools(), "node_modules");
const project = hasTools ? "tsconfig.build.json" : ".ci/tsconfig.unchecked.json";

rmSync("dist", { recursive: true, force: true });
const tsc = spawnSync(process.execPath, [join(modules, "typescript/bin/tsc"), "-p", project], { stdio: "inherit" });
if (tsc.status !== 0) process.exit(1);
await bundle(createRequire(import.meta.url)(join(modules, "esbuild")));
chmodSync(bin.soffit, 0o755);
