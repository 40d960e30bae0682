import { ceilings } from "../../../../../generated/unity-docs/ceilings.js";
import { unityDocsSync } from "../../../../../generated/unity-docs/operations.js";
import type { SyncedDocset, UnityDocsSyncSuccess } from "../../../../../generated/unity-docs/types.js";
import { callerName } from "../../../../../runtime/call/caller-names.js";
import { defineTool } from "../../../../../runtime/call/tool.js";
import { counted } from "../../../../../runtime/text/wording.js";
import { configuredDocsets } from "../../config/docsets.js";
import { readConfig } from "../../config/read.js";
import { DocsFailure } from "../../failure.js";
import { resolvePath } from "../../files.js";
import { groupBy } from "../../group-by.js";
import { lines } from "../../lines.js";
import { findProject } from "../../project/project.js";
import { assetsSteps } from "./assets-step.js";
import { coreStep } from "./core-step.js";
import { packageSteps } from "./package-steps.js";
import { runSteps } from "./run-steps.js";

export default defineTool(unityDocsSync, {
  async run({ projectPath, sourcePath, force }, context) {
    const start = performance.now();
    const { session } = context;
    const project = findProject(session, projectPath);
    if (!project) {
      const problem = `${resolvePath(session, projectPath ?? ".")} is not in a Unity project.`;
      const remedy = `Give ${callerName("projectPath")}: the folder that has ProjectSettings/ProjectVersion.txt.`;
      throw new DocsFailure("invalid_project", `${problem} ${remedy}`);
    }
    const config = readConfig(session);
    const state = { session, project, config, docsets: configuredDocsets(session, config), force };
    const docsets = await runSteps(
      [await coreStep(state, sourcePath), ...packageSteps(state), ...assetsSteps(state)],
      context,
    );

    const count = (wanted: SyncedDocset["status"]): number => docsets.filter(({ status }) => status === wanted).length;
    if (count("failed") === docsets.length)
      throw new DocsFailure("sync_failed", lines("Nothing could be built.", failures(docsets)));
    return {
      projectPath: project.root,
      projectVersion: project.unityVersion,
      built: count("built"),
      current: count("current"),
      failed: count("failed"),
      docsets: docsets.sort((a, b) => Number(b.status === "failed") - Number(a.status === "failed")),
      elapsedSeconds: Math.round(performance.now() - start) / 1000,
      omissions: { rows: 0, fields: 0 },
    };
  },

  report(dto) {
    const named = (wanted: SyncedDocset["status"]): string =>
      dto.docsets.flatMap(({ status, name }) => (status === wanted ? [name] : [])).join(", ");
    return lines(
      headline(dto),
      dto.docsets.filter(({ status }) => status === "built").flatMap(describeBuilt),
      named("empty") && dto.built > 0 && `Without docs: ${named("empty")}.`,
      named("disabled") && `Disabled in config.json: ${named("disabled")}.`,
      failures(dto.docsets),
    );
  },
  reportEvidence: ({ built = [] }) =>
    built.length > 0 ? `Built and kept: ${built.join(", ")}. The next sync builds the rest.` : "",
});

function headline({ built, current, failed, elapsedSeconds }: UnityDocsSyncSuccess): string {
  if (built + failed === 0) return `Up to date: ${counted(current, "docset")}.`;
  const counts = [
    `Built ${counted(built, "docset")} in ${elapsedSeconds.toFixed(1)} s`,
    current && `${current} up to date`,
    failed && `${failed} failed`,
  ];
  return `${counts.filter(Boolean).join(", ")}.`;
}

function describeBuilt(docset: SyncedDocset): string[] {
  const { pages = 0, symbols = 0, problems = [] } = docset;
  const more = problems.length - ceilings.skippedReported;
  return [
    `${labelOf(docset)}: ${counted(pages, "page")}, ${counted(symbols, "symbol")}`,
    ...problems.slice(0, ceilings.skippedReported).map((problem) => `  ${problem}`),
    ...(more > 0 ? ["  More files could not be read whole."] : []),
  ];
}

function failures(docsets: SyncedDocset[]): string[] {
  const failed = docsets.filter(({ status }) => status === "failed");
  return [...groupBy(failed, ({ reason }) => reason)].map(
    ([reason, same]) => `Could not build ${same.map(labelOf).join(", ")}: ${reason}`,
  );
}

function labelOf({ name, version }: SyncedDocset): string {
  return version ? `${name} ${version}` : name;
}
