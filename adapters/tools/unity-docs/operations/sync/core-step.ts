import { DocsFailure } from "../../failure.js";
import { coreDocsetId } from "../../identity.js";
import { minorLine } from "../../project/versions.js";
import { closestCore } from "../../selection/core.js";
import { planCore } from "../../sources/core.js";
import { buildCore } from "../build-database.js";
import { consult } from "../consult.js";
import type { Step, SyncState } from "./step.js";

/** Unity's own docs. Those of any patch on the project's minor line will do. */
export async function coreStep(
  { session, project, docsets, force }: SyncState,
  givenSource: string | undefined,
): Promise<Step> {
  const wanted = project.unityVersion;
  const core =
    closestCore(
      docsets.filter(({ enabled }) => enabled),
      wanted,
    ) ?? closestCore(docsets, wanted);
  const subject = { docsetId: core?.id ?? coreDocsetId(wanted), name: "Unity", version: core?.unityVersion ?? wanted };
  if (core && !core.enabled) return { ...subject, status: "disabled" };
  // Only the file can tell that it is damaged, or that a limit cut it short.
  const isWhole = core && !force && (await consult(session, core, ({ metadata }) => !metadata.lacks)).answer;
  if (isWhole) return { ...subject, status: "current" };
  return {
    ...subject,
    async build(context) {
      const found = planCore(session, givenSource ? { sourcePath: givenSource } : { version: subject.version });
      const line = minorLine(found.version);
      if (line && line !== minorLine(wanted)) {
        const problem = `${found.sourcePath} has the docs of Unity ${found.version}, and the project uses ${wanted}.`;
        throw new DocsFailure("source_invalid", `${problem} Give those of ${minorLine(wanted)}.`);
      }
      const version = line ? found.version : subject.version;
      return buildCore({ sourcePath: found.sourcePath, version, force: true, register: true }, context);
    },
  };
}
