import { unityDocsSymbol } from "../../../generated/unity-docs/operations.js";
import type { Row, Source } from "../../../generated/unity-docs/types.js";
import { defineTool } from "../../../runtime/tool.js";
import { selectDocsets } from "../selection/select.js";
import { resolveSymbol } from "../symbols/resolve.js";
import { consultAll } from "./consult.js";
import { mergeHits, toHit } from "./lookup.js";
import { caveats, counted, lines, pageReference, queriedIds } from "./wording.js";

export default defineTool(unityDocsSymbol, {
  async run(args, context) {
    const { coverage, answers } = await consultAll(context, selectDocsets(context.session, args), (store, origin) =>
      resolveSymbol(store, args.name, args.limit).map((hit) => toHit(hit, origin)),
    );
    const hits = answers.flat();
    const exact = hits.filter(({ row }) => row.exact);
    return mergeHits(exact.length > 0 ? exact : hits, args.limit, coverage);
  },

  report({ rows, coverage, omissions }, { name, limit }) {
    const where = `in ${queriedIds(coverage)}`;
    const advice = rows.length > 0 ? "These are near names, not exact." : "Try a search.";
    const found = `${counted(rows.length, "symbol")} ${where}${rows.length === limit ? " (limit reached)" : ""}`;
    return lines(
      rows[0]?.exact ? found : `No symbol ${name} ${where}. ${advice}`,
      caveats(rows, coverage, omissions),
      rows.map((row) => describeRow(row, coverage)),
    );
  },
});

function describeRow(row: Row, coverage: Source[]): string {
  const { fullName, kind, obsolete, signature, summary } = row;
  return lines(
    `${fullName} (${obsolete ? "obsolete " : ""}${kind}) · ${pageReference(row, coverage)}`,
    lines(signature, summary).replace(/^(?=.)/gm, "  "),
  );
}
