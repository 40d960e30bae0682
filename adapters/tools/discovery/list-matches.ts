import { listMatches } from "../../../generated/discovery/operations.js";
import { defineTool } from "../../../runtime/call/tool.js";
import { describeCells, describeCoverage, listUnsearched } from "./cells.js";
import { MatchList } from "./matches/match-list.js";
import { reportMatches } from "./matches/report.js";
import { describeAbsent, describeGaps, suggestRetry } from "./notices.js";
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
    context.recordEvidence({ cells, unsearched, unsearchedOmitted: 0 });
    assertUsable(found, coverage.completeCellCount > 0 || totals.lines > 0, gaps);

    const disclosures = new Set(
      found.filtering.roots.flatMap(({ decisions }) => decisions.flatMap((made) => made.disclosures ?? [])),
    );
    const notices = [...disclosures, ...gaps];
    if (totals.lines > 0) notices.push(...describeAbsent(found, cells));
    else if (gaps.length === 0) notices.push(suggestRetry(found));
    return {
      matches: list.rows(found.scope.roots.workspace),
      totals,
      completeness,
      cells,
      unsearched,
      unsearchedOmitted: 0,
      notices,
      noticesOmitted: 0,
      clippedTextCount: 0,
    };
  },
  report: (page, { filesOnly }) => reportMatches(page, filesOnly),
});
