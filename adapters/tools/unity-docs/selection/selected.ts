import type { Config, VersionMatch } from "../../../../generated/unity-docs/types.js";
import type { Docset } from "../config/docsets.js";
import type { ProjectPackage } from "../project/packages.js";
import { packageStamp } from "../project/stamp.js";

/** What a selection is made from. */
export interface Setup {
  config: Config;
  /** Highest priority first. */
  docsets: Docset[];
  /** The paths that the selection depends on, to which each step adds. */
  read: string[];
}

export interface Selected extends Docset {
  /** The caller named the file, so only the file itself can say what it holds. */
  direct?: boolean;
  /** The project needs this docset and it has never been built. Says why, and what to do. */
  unbuilt?: string;
  /** The project's version, of Unity or of the package. */
  requestedVersion?: string;
  versionMatch?: VersionMatch;
  /** The project's package that it was built from, if that can change while its version stays. */
  editable?: ProjectPackage;
}

export function direct(id: string, dbPath: string): Selected {
  return { id, dbPath, enabled: true, priority: 0, direct: true };
}

export function unbuilt(id: string, kind: string, reason: string): Selected {
  return { id, kind, dbPath: "", enabled: true, priority: 0, unbuilt: reason };
}

/** Whether its package has changed since the last sync. It looks at each of the package's files. */
export function isEdited({ editable, stamp }: Selected): boolean {
  return editable !== undefined && packageStamp(editable) !== stamp;
}

export function withCore(core: Selected | undefined, others: Selected[]): Selected[] {
  return core ? [core, ...others.filter(({ id }) => id !== core.id)] : others;
}
