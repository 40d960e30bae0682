import { unityDocsBuildDocset } from "../../../../generated/unity-docs/operations.js";
import { defineTool } from "../../../../runtime/call/tool.js";
import { configuredDocsets } from "../config/docsets.js";
import { defaultDatabase, givenDatabase } from "../config/locations.js";
import { readConfig } from "../config/read.js";
import { recordDocset } from "../config/update.js";
import { gatherSources, planDocset, withoutAliases } from "../sources/docset.js";
import { RemoteSources } from "../sources/remote.js";
import { network, type TransportOptions } from "../sources/transport.js";
import { describeEffects, describeReceipt } from "./build-report.js";
import { BuildRun, checkTarget, effectsOf } from "./build-run.js";

export default defineTool(unityDocsBuildDocset, {
  async run(given, context) {
    const args = withoutAliases(given);
    const { session, signal } = context;
    const build = new BuildRun(context);
    const { plan, dbPath, gathered } = await build.stage("source", async () => {
      const plan = planDocset(session, args);
      const earlier = configuredDocsets(session, readConfig(session)).get(plan.id);
      const dbPath = givenDatabase(session, args) ?? earlier?.dbPath ?? defaultDatabase(session, plan.id);
      checkTarget(dbPath, args.force, plan.packageVersion);
      const { docsTransport = network }: TransportOptions = session.options;
      const remote = new RemoteSources(docsTransport, signal, build.progress);
      return { plan, dbPath, gathered: await gatherSources(plan, args, remote) };
    });

    const { id: docsetId, title, packageName, packageVersion, mode, origin } = plan;
    const metadata = { docsetId, docsetKind: "package", docsetTitle: title, packageName, packageVersion };
    const destination = { target: dbPath, replace: args.force };
    const contents = await build.publish(destination, gathered, { ...metadata, version: packageVersion });
    if (args.register) {
      const entry = { kind: "package", title, packageName, packageVersion, sourceKind: mode, dbPath };
      const staged = mode.endsWith("staged");
      await build.stage("configuration", () =>
        recordDocset(session, docsetId, staged ? entry : { ...entry, ...origin }),
      );
      if (staged) await build.stage("source_configuration", () => recordDocset(session, docsetId, origin));
    }
    const receipt = build.receipt({ dbPath, docsetId, sourceMode: mode }, contents, args.limit);
    return { ...receipt, packageVersion, limitPolicy: "source_dependent" };
  },

  report: (dto) => describeReceipt(dto, dto.packageVersion),
  reportEvidence: describeEffects,
  evidenceFor: () => ({ effects: effectsOf([]) }),
});
