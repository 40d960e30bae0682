import { join } from "node:path";
import { execa } from "execa";
import { cleanEnv, PROJECT_ROOT } from "./workspace.js";

export const CLI = join(PROJECT_ROOT, "dist/bundle/soffit.cjs");

/** Runs the built `soffit` command. Resolves to execa's result whatever the exit code. */
export function soffit(
  args: string[],
  { cwd = PROJECT_ROOT, env = cleanEnv(), input = "" as string | Uint8Array } = {},
) {
  return execa(process.execPath, [CLI, ...args], { cwd, env, input, extendEnv: false, reject: false });
}
