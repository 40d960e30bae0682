import { isAbsolute } from "node:path";
import which from "which";
import { findProgram, programEnvironment } from "../../runtime/system/programs.js";
import type { Environment, Session } from "../../runtime/system/session.js";

const PATH_VARIABLE = "PI_FILE_DISCOVERY_RG_PATH";

export interface Ripgrep {
  program: string;
  /** The whole environment to run it in. */
  env: Environment;
}

/** The configured ripgrep, else the one on PATH, else the bundled one. A `problem` gives the remedy and no path. */
export async function locateRipgrep(session: Session): Promise<Ripgrep | { problem: string }> {
  const env = programEnvironment(session);

  const configured = session.env[PATH_VARIABLE];
  if (configured) {
    const program = isAbsolute(configured) && which.sync(configured, { nothrow: true });
    if (program) return { program, env };
    return { problem: `${PATH_VARIABLE} is not the absolute path of an executable. Point it at ripgrep, or unset it.` };
  }

  const program = findProgram(["rg"], session);
  if (program) return { program, env };

  try {
    const { rgPath } = await import("@vscode/ripgrep");
    return { program: rgPath, env };
  } catch {
    return { problem: `ripgrep was not found. Install it so that rg is on PATH, or set ${PATH_VARIABLE} to its path.` };
  }
}
