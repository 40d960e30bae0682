import { unityDocsBuildDatabase } from "../../../../generated/unity-docs/operations.js";
import type {
  UnityDocsBuildDatabaseArguments,
  UnityDocsBuildDatabaseResult,
} from "../../../../generated/unity-docs/types.js";
import { defineTool } from "../../../../runtime/call/tool.js";
import { unitySource } from "../build/unity-source.js";
import { recordCore } from "../config/update.js";
import { coreDocsetId } from "../identity.js";
import { lines } from "../lines.js";
import { minorLine } from "../project/versions.js";
import { planCore } from "../sources/core.js";
import { describeEffects, describeReceipt } from "./build-report.js";
import { type BuildContext, BuildRun, checkTarget, effectsOf } from "./build-run.js";

export default defineTool(unityDocsBuildDatabase, {
  run: buildCore,
  report: (dto) =>
    lines(
      describeReceipt(dto),
      !minorLine(dto.version) && "No project will match this version. Build again with one, such as 6000.0.",
    ),
  reportEvidence: describeEffects,
  evidenceFor: () => ({ effects: effectsOf([]) }),
});

export async function buildCore(
  args: UnityDocsBuildDatabaseArguments,
  context: BuildContext,
): Promise<UnityDocsBuildDatabaseResult> {
  const build = new BuildRun(context);
  const { version, sourcePath, dbPath, gathered } = await build.stage("source", async () => {
    const plan = planCore(context.session, args);
    const gathered = await unitySource(plan.sourcePath, args.limit);
    checkTarget(plan.dbPath, args.force, plan.version);
    return { ...plan, gathered };
  });
  const docsetId = coreDocsetId(version);
  const metadata = { version, docsetId, docsetKind: "unity", docsetTitle: `Unity ${version}` };
  const contents = await build.publish({ target: dbPath, replace: args.force }, gathered, metadata);
  if (args.register) await build.stage("configuration", () => recordCore(context.session, version, sourcePath, dbPath));
  const receipt = build.receipt({ dbPath, docsetId, sourceMode: "local_unity" }, contents, args.limit);
  return { ...receipt, version, limitPolicy: "page_limit" };
}
