import { listMatches } from "../../../generated/discovery/operations.js";
import { defineTool } from "../../../runtime/call/tool.js";
import { disclosuresOf } from "../../workspace/filters/filtering.js";
import { describeCells, describeCoverage, listUnsearched } from "./cells.js";
import { describeAbsent, suggestChanges } from "./hints.js";
import { MatchList } from "./matches/match-list.js";
import { reportMatches } from "./matches/report.js";
import { describeGaps } from "./notices.js";
import { compileQueries } from "./queries.js";
import { assertUsable, search } from "./search.js";

export default defineTool(listMatches, {
  async run(args, context) {
    const list = new MatchList(args);
    const found = await search(args, compileQueries(args.queries, args.wholeWords), context, list.add);

    const { totals } = list;
    const cells = describeCells(found, (cell) => list.countOf(cell));
    const { coverage, completeness } = describeCoverage(cells);
    const unsearched = listUnsearched(found);
    const gaps = describeGaps(found, unsearched);
    const hints = suggestChanges(found, cells, gaps);
    context.recordEvidence({ cells, unsearched, unsearchedOmitted: 0 });
    assertUsable(found, coverage.completeCellCount > 0 || totals.lines > 0, [...gaps, ...hints]);

    const absent = totals.lines > 0 ? describeAbsent(found, cells) : [];
    return {
      matches: await list.rows(found.scope.roots.workspace),
      totals,
      completeness,
      cells,
      unsearched,
      unsearchedOmitted: 0,
      notices: [...disclosuresOf(found.filtering.roots), ...gaps, ...absent, ...hints],
      noticesOmitted: 0,
      clippedTextCount: 0,
    };
  },
  report: (page, { filesOnly }) => reportMatches(page, filesOnly),
});
