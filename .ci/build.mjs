// Compiles dist/. npm also runs this as `prepare`, so it is plain JavaScript and needs no development dependency.
import { chmodSync, existsSync, readFileSync, rmSync } from "node:fs";
import { execaSync } from "execa";

const { bin, devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const run = execaSync({ stdio: "inherit", preferLocal: true, reject: false });

rmSync("dist", { recursive: true, force: true });
// `pi install GIT_URL` leaves out development dependencies, so there the compiler is borrowed and checks no types.
const { failed } = existsSync("node_modules/typescript")
  ? run`tsc -p tsconfig.build.json`
  : run`npm exec --yes --package typescript@${devDependencies.typescript} -- tsc -p .ci/tsconfig.unchecked.json`;
if (failed) process.exit(1);
chmodSync(bin.soffit, 0o755);
