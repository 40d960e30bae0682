import { unityDocsSearch } from "../../../../generated/unity-docs/operations.js";
import type { Row, Source } from "../../../../generated/unity-docs/types.js";
import { defineTool } from "../../../../runtime/call/tool.js";
import { counted } from "../../../../runtime/text/wording.js";
import { type SearchHit, search } from "../search/search.js";
import { selectDocsets } from "../selection/select.js";
import { consultAll } from "./consult.js";
import { mergeHits, toHit } from "./lookup.js";
import { caveats, lines, pageReference, queriedIds } from "./wording.js";

/** How fast a docset's later rows lose ground to the first rows of the others. */
const CROWDING = 0.1;

export default defineTool(unityDocsSearch, {
  async run(args, context) {
    const { coverage, answers } = await consultAll(
      context,
      selectDocsets(context.session, args),
      (store, origin) => search(store, args.query, args).map((hit, place) => toHit(discounted(hit, place), origin)),
      args.corpus,
    );
    const lookup = mergeHits(answers.flat(), args.limit, coverage);
    return answers.length > 0 ? lookup : { ...lookup, completeness: "excluded" };
  },

  report({ rows, coverage, completeness, omissions }, { corpus }) {
    if (completeness === "excluded") {
      const ids = coverage.map(({ docsetId }) => docsetId).join(", ");
      return `Nothing was searched: no ${corpus} pages can be in ${ids}. Leave out corpus, or name another docset.`;
    }
    const where = `in ${queriedIds(coverage)}`;
    return lines(
      rows.length > 0 ? `Best ${counted(rows.length, "result")} ${where}` : `No results ${where}. Try other words.`,
      caveats(rows, coverage, omissions),
      rows.map((row) => describeRow(row, coverage)),
    );
  },
});

/** Unity's docs have so many fair answers to anything that they would leave no room for a package's one good one. */
function discounted(hit: SearchHit, place: number): SearchHit {
  return hit.score > 0 ? { ...hit, score: hit.score / (1 + CROWDING * place) } : hit;
}

function describeRow(row: Row, coverage: Source[]): string {
  const { pageId, title, headingPath, obsolete, snippet } = row;
  const titleInId = title && pageId.replaceAll("-", ".").endsWith(title);
  const place = [!titleInId && title, headingPath !== "Overview" && headingPath].filter(Boolean).join(" > ");
  const heading = [pageReference(row, coverage), obsolete && "(obsolete)", place && `· ${place}`];
  return lines(heading.filter(Boolean).join(" "), snippet && `  ${snippet}`);
}
