import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { isFolder } from "../../../../../runtime/system/paths.js";
import { defaultDatabase } from "../../config/locations.js";
import { recordDocset } from "../../config/update.js";
import { localRevision } from "../../project/packages.js";
import { filesStamp } from "../../project/stamp.js";
import { removeDocset } from "../../remove.js";
import { ASSETS, assetsDocsetId } from "../../selection/project-docsets.js";
import { xmlSource } from "../../sources/gather.js";
import { codeIn } from "../../sources/package-code.js";
import { BuildRun } from "../build-run.js";
import type { Step, SyncState } from "./step.js";

/** One docset for the XML documentation of all the plug-ins under Assets. None if there is none. */
export function assetsSteps({ session, project: { root }, docsets, force }: SyncState): Step[] {
  const [docsetId, sourcePath] = [assetsDocsetId(root), join(root, "Assets")];
  const subject = { docsetId, name: "Assets" };
  const earlier = docsets.find(({ id }) => id === docsetId);
  if (earlier?.enabled === false) return [{ ...subject, status: "disabled" }];

  const builtByHand = new Set(docsets.map((docset) => docset.sourcePath));
  const found = isFolder(sourcePath) ? codeIn(sourcePath).xmlDocs.filter((path) => !builtByHand.has(path)) : [];
  if (found.length === 0) {
    return earlier ? [{ ...subject, build: async () => void (await removeDocset(session, docsetId)) }] : [];
  }
  const stamp = filesStamp(found, sourcePath);
  if (earlier?.stamp === stamp && existsSync(earlier.dbPath) && !force) return [{ ...subject, status: "current" }];

  const title = `Plug-ins of ${basename(root)}`;
  const dbPath = earlier?.dbPath ?? defaultDatabase(session, docsetId);
  const entry = { kind: "package", title, sourceKind: ASSETS, sourcePath, projectPath: root, dbPath };
  return [
    {
      ...subject,
      async build(context) {
        const gathered = { sources: [xmlSource({ given: [], found })], skipped: [] };
        const metadata = { docsetId, docsetKind: "package", docsetTitle: title };
        const contents = await new BuildRun(context).publish({ target: dbPath, replace: true }, gathered, metadata);
        await recordDocset(session, docsetId, { ...entry, revision: localRevision(root), stamp });
        return contents;
      },
    },
  ];
}
