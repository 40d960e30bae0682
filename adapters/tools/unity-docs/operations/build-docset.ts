import { unityDocsBuildDocset } from "../../../../generated/unity-docs/operations.js";
import type {
  UnityDocsBuildDocsetArguments,
  UnityDocsBuildDocsetResult,
} from "../../../../generated/unity-docs/types.js";
import { callerName } from "../../../../runtime/call/caller-names.js";
import { defineTool } from "../../../../runtime/call/tool.js";
import { configuredDocsets } from "../config/docsets.js";
import { defaultDatabase, givenDatabase } from "../config/locations.js";
import { recordDocset } from "../config/update.js";
import { orFailure } from "../failure.js";
import { lines } from "../lines.js";
import { packageStamp } from "../project/stamp.js";
import { defaultDocsetId } from "../selection/build-target.js";
import { selectDocsets } from "../selection/select.js";
import { planDocset, withoutAliases } from "../sources/docset.js";
import { gatherSources } from "../sources/gather.js";
import { RemoteSources } from "../sources/remote.js";
import { network, type TransportOptions } from "../sources/transport.js";
import { describeEffects, describeReceipt } from "./build-report.js";
import { type BuildContext, BuildRun, checkTarget, effectsOf } from "./build-run.js";

export default defineTool(unityDocsBuildDocset, {
  async run(args, context) {
    const result = await buildDocset(args, context);
    const selection = orFailure(() => selectDocsets(context.session, { projectPath: args.projectPath }));
    const isKnown = args.register && !(selection instanceof Error);
    return { ...result, selected: isKnown ? selection.some(({ id }) => id === result.docsetId) : undefined };
  },
  report: (dto) =>
    lines(
      describeReceipt(dto, dto.packageVersion),
      dto.selected === false &&
        `The project or the profile leaves it out, so look-ups here read it only with ${callerName("docset", dto.docsetId)}.`,
    ),
  reportEvidence: describeEffects,
  evidenceFor: () => ({ effects: effectsOf([]) }),
});

export async function buildDocset(
  given: UnityDocsBuildDocsetArguments,
  context: BuildContext,
): Promise<UnityDocsBuildDocsetResult> {
  const args = withoutAliases(given);
  const { session, signal } = context;
  const build = new BuildRun(context);
  const { plan, docsetId, dbPath, stamp, gathered } = await build.stage("source", async () => {
    const plan = planDocset(session, args);
    const docsets = configuredDocsets(session);
    const givenPath = givenDatabase(session, args);
    const docsetId = args.docsetId ? plan.id : defaultDocsetId(plan, docsets, givenPath);
    const earlier = docsets.find(({ id }) => id === docsetId);
    const dbPath = givenPath ?? earlier?.dbPath ?? defaultDatabase(session, docsetId);
    // Taken before any file is read, so that an edit during the build shows at the next sync.
    const stamp = plan.inProject && !args.limit ? packageStamp(plan.inProject) : undefined;
    checkTarget(dbPath, args.force, plan.packageVersion);
    const { docsTransport = network }: TransportOptions = session.options;
    const remote = new RemoteSources(docsTransport, signal, build.progress);
    return { plan, docsetId, dbPath, stamp, gathered: await gatherSources(plan, args, remote) };
  });

  const { title, packageName, packageVersion, mode, origin } = plan;
  const metadata = { docsetId, docsetKind: "package", docsetTitle: title, packageName, packageVersion };
  const destination = { target: dbPath, replace: args.force };
  const contents = await build.publish(destination, gathered, { ...metadata, version: packageVersion });
  if (args.register) {
    const entry = {
      kind: "package",
      title,
      packageName,
      packageVersion,
      revision: plan.inProject?.revision,
      stamp,
      sourceKind: mode,
      dbPath,
    };
    const staged = mode.endsWith("staged");
    await build.stage("configuration", () => recordDocset(session, docsetId, staged ? entry : { ...entry, ...origin }));
    if (staged) await build.stage("source_configuration", () => recordDocset(session, docsetId, origin));
  }
  const receipt = build.receipt({ dbPath, docsetId, sourceMode: mode }, contents, args.limit);
  return { ...receipt, packageVersion, limitPolicy: "source_dependent" };
}
