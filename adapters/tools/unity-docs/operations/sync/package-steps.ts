import { existsSync } from "node:fs";
import type { Docset } from "../../config/docsets.js";
import { recordWithoutDocs } from "../../config/update.js";
import { DocsFailure, orFailure } from "../../failure.js";
import { embeddedPackages, type ProjectPackage, projectPackages } from "../../project/packages.js";
import { packageStamp } from "../../project/stamp.js";
import { isBuiltFrom, isSwitchedOff, ownDocset, packageDocsetId } from "../../selection/project-docsets.js";
import { buildDocset } from "../build-docset.js";
import type { Step, SyncState } from "./step.js";

export function packageSteps(state: SyncState): Step[] {
  const { root } = state.project;
  const packages = orFailure(() => [...(projectPackages(root)?.values() ?? embeddedPackages(root))]);
  if (packages instanceof Error)
    return [{ docsetId: "packages", name: "Packages", status: "failed", reason: packages.message }];
  return packages.sort((a, b) => (a.name < b.name ? -1 : 1)).map((found) => packageStep(found, state));
}

function packageStep(found: ProjectPackage, { session, project, config, docsets, force }: SyncState): Step {
  const { name, version, folder } = found;
  const own = ownDocset(found, docsets);
  const docsetId = own?.id ?? packageDocsetId(found);
  const subject = { docsetId, name, version };
  if (own ? !own.enabled : isSwitchedOff(found, docsets)) return { ...subject, status: "disabled" };

  const stamp = packageStamp(found);
  const isBuilt = own !== undefined && existsSync(own.dbPath);
  if (isBuilt && (!folder || hasOtherSources(own, folder) || (own.stamp === stamp && !force))) {
    return { ...subject, status: "current" };
  }
  if (config.withoutDocs?.[docsetId] === stamp && !force) return { ...subject, status: "empty" };
  if (!folder) return { ...subject, status: "failed", reason: whyMissing(found) };
  return {
    ...subject,
    async build(context) {
      const args = { projectPath: project.root, packageName: name, docsetId, force: true, register: true };
      try {
        return await buildDocset(args, context);
      } catch (error) {
        if (!(error instanceof DocsFailure && error.code === "source_empty")) throw error;
        await recordWithoutDocs(session, docsetId, stamp);
        return undefined;
      }
    },
  };
}

/** Someone built it from sources of their own choice, which a rebuild from the package would lose. */
function hasOtherSources(docset: Docset, folder: string): boolean {
  return docset.sourceKind === "explicit+staged" || (docset.sourceKind === "explicit" && !isBuiltFrom(docset, folder));
}

function whyMissing({ source }: ProjectPackage): string {
  return source === "local"
    ? "The folder that Packages/manifest.json names for it does not exist. Correct the path."
    : "Not in Library/PackageCache. Open the project in Unity once, and sync again.";
}
