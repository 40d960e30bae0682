import type { Config, Receipt, SyncedDocset } from "../../../../../generated/unity-docs/types.js";
import type { Session } from "../../../../../runtime/system/session.js";
import type { Docset } from "../../config/docsets.js";
import type { Project } from "../../project/project.js";
import type { BuildContext } from "../build-run.js";

/** What a sync knows before it builds anything. */
export interface SyncState {
  session: Session;
  project: Project;
  config: Config;
  docsets: Docset[];
  force: boolean;
}

type Subject = Pick<SyncedDocset, "docsetId" | "name" | "version">;

export type Built = Pick<Receipt, "pages" | "symbols" | "skipped"> & Partial<Subject>;

/** One docset that the project needs: either what became of it, or the build that is still to run. */
export type Step = Subject & (Pick<SyncedDocset, "status" | "reason"> | { build: Build });

/** Resolves to undefined if the source holds no docs. */
export type Build = (context: BuildContext) => Promise<Built | undefined>;
