import { realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { stampOf } from "../../../../runtime/system/file-stamp.js";
import { displayPath, isInside, isUnder } from "../../../../runtime/system/paths.js";
import type { Session } from "../../../../runtime/system/session.js";
import { isApproved } from "../setup/approval.js";
import { realWorkspace } from "../workspace-paths.js";
import { readSource, reasonOf, type Source } from "../../../workspace/read-text.js";
import { settings } from "../setup/settings.js";
import { findCredential } from "../../../workspace/credentials/screen.js";
import type { Unscored } from "./outcome.js";
import { isPrivatePath } from "../../../workspace/secret-paths.js";

export interface Exportable extends Source {
  /** Why the file may no longer go out, or its answer no longer be used. Ask after every wait. */
  findDenial(): Unscored | undefined;
}

/** Why a file of this name may not be exported. */
export function findNameDenial(path: string, session: Session): Unscored | undefined {
  if (isPrivatePath(path)) return { reason: "denied", cause: "secret_file" };
  return isUnder(session.use(settings).include, path) ? undefined : { reason: "denied", cause: "outside_include" };
}

/** The text of a file whose name may go out, if the place where it really is and what it holds may too. */
export function readForExport(
  path: string,
  key: string,
  readRoots: readonly string[],
  session: Session,
): Exportable | Unscored {
  const found = locate(path, readRoots, session);
  if ("reason" in found) return found;
  const source = readSource(found.real, session.use(settings).limits.maxFileBytes);
  if ("reason" in source) return source;
  if (findCredential(path, source.text, key)) return { reason: "denied", cause: "credential" };

  const findDenial = (): Unscored | undefined => {
    if (!isApproved(session)) return { reason: "denied", cause: "approval_withdrawn" };
    const now = locate(path, readRoots, session);
    if ("reason" in now) return now;
    return now.version === found.version ? undefined : { reason: "changed" };
  };
  return { ...source, findDenial };
}

function locate(
  path: string,
  readRoots: readonly string[],
  session: Session,
): { real: string; version: string } | Unscored {
  const { root } = session.use(realWorkspace);
  try {
    const real = realpathSync.native(join(root, path));
    const target = displayPath(root, real);
    if (!isInside(root, real) || findNameDenial(target, session) || !isUnder(readRoots, target)) {
      return { reason: "denied", cause: "link" };
    }
    return { real, version: `${real} ${stampOf(statSync(real))}` };
  } catch (error) {
    return { reason: reasonOf(error) };
  }
}
