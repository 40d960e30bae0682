import { discoverCandidateFiles } from "../../../generated/discovery/operations.js";
import { defineTool } from "../../../runtime/call/tool.js";
import { explainFailure } from "./answer/advice.js";
import { reportEvidence, reportObservation } from "./answer/report.js";
import { discover, resolveRequest } from "./discover.js";
import { DiscoveryFailure } from "./failure.js";
import { locateRipgrep } from "../../ripgrep/locate.js";
import { Runner } from "../../ripgrep/runner.js";

export default defineTool(discoverCandidateFiles, {
  async run(args, { session, signal, given, recordEvidence }) {
    const request = resolveRequest(args, given, session.workspaceRoot);
    const ripgrep = await locateRipgrep(session);
    if ("problem" in ripgrep) throw new DiscoveryFailure("ripgrep_unavailable", ripgrep.problem);

    const runner = new Runner(ripgrep, signal, args.timeoutSecondsPerSearch * 1000);
    const observation = await discover(request, session, runner);
    recordEvidence({ observation });
    signal.throwIfAborted();
    if (runner.launchFailed) {
      throw new DiscoveryFailure("execution_failed", "ripgrep could not be started. Run `soffit doctor` to check it.");
    }
    if (observation.coverage.completeCellCount === 0 && observation.candidates.length === 0) {
      throw new DiscoveryFailure("all_failed", explainFailure(observation));
    }
    return { observation };
  },
  report: ({ observation }, { outputMode }) => reportObservation(observation, outputMode === "detailed"),
  reportEvidence: ({ observation }) => (observation ? reportEvidence(observation) : ""),
});
