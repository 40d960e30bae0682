import { readdirSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { folderWith, PROJECT_ROOT } from "../support/workspace.js";

export const inProject = execa({ cwd: PROJECT_ROOT, preferLocal: true });

/** npm's own variables would tell an inner npm about the outer one's project. */
export const outsideEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local)/.test(name)),
);

/** Packs the project, and gives the tarball's path. */
export async function packTarball(folder = folderWith()): Promise<string> {
  await inProject`npm pack --pack-destination ${folder}`;
  const tarball = join(folder, "soffit.tgz");
  await execa({ cwd: folder })`mv ${readdirSync(folder)[0]} ${tarball}`;
  return tarball;
}
