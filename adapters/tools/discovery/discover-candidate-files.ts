import { ceilings } from "../../../generated/discovery/ceilings.js";
import { discoverCandidateFiles } from "../../../generated/discovery/operations.js";
import type { DiscoverCandidateFilesArguments } from "../../../generated/discovery/types.js";
import { defineTool } from "../../../runtime/call/tool.js";
import { outlineFile } from "../../workspace/outline-file.js";
import { Findings } from "./candidates/findings.js";
import { observe } from "./candidates/observation.js";
import { FileOrder } from "./candidates/order.js";
import { reportObservation } from "./candidates/report.js";
import { Selection } from "./candidates/selection.js";
import { compileQueries } from "./queries.js";
import { assertUsable, search } from "./search.js";

const REPORT_SIZES = ["maxCandidates", "maxExcerptsPerCandidate", "maxSnippetChars"] as const;

export default defineTool(discoverCandidateFiles, {
  async run(args, context) {
    const effective = {
      maxMatches: Math.min(args.maxMatches, ceilings.matches),
      maxMatchesPerFile: Math.min(args.maxMatchesPerFile, ceilings.matchesPerFile),
      maxSnippetChars: Math.min(args.maxSnippetChars, ceilings.excerpt),
    };
    const patterns = compileQueries(args.queries);
    const findings = new Findings(effective.maxSnippetChars);
    const found = await search(args, patterns, context, findings.add);

    const order = new FileOrder(findings.files.values(), (path) => outlineFile(found.scope.roots.workspace, path));
    const selection = new Selection(order, patterns, { ...args, ...effective });
    const observation = await observe({ args, given: context.given, effective }, found, selection);
    context.recordEvidence({ observation });
    assertUsable(
      found,
      observation.coverage.completeCellCount > 0 || findings.files.size > 0,
      observation.notices ?? [],
    );
    return { observation };
  },
  report({ observation }, args) {
    const detailed = args.outputMode === "detailed";
    return reportObservation(observation, { detailed, brief: !detailed && !asksForMore(args) });
  },
});

function asksForMore(args: DiscoverCandidateFilesArguments): boolean {
  return REPORT_SIZES.some((name) => args[name] > (discoverCandidateFiles.defaults[name] ?? 0));
}
