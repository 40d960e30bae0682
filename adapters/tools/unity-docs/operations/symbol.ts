import { unityDocsSymbol } from "../../../../generated/unity-docs/operations.js";
import type { Row, Source } from "../../../../generated/unity-docs/types.js";
import { defineTool } from "../../../../runtime/call/tool.js";
import { counted } from "../../../../runtime/text/wording.js";
import { selectDocsets } from "../selection/select.js";
import { isCloseBehind } from "../symbols/distance.js";
import { resolveSymbol } from "../symbols/resolve.js";
import { consultAll } from "./consult.js";
import { mergeHits, toHit } from "./lookup.js";
import { caveats, lines, pageReference, queriedIds } from "./wording.js";

const VARIABLE = /^\s*([a-z_]\w*)\??\./;

export default defineTool(unityDocsSymbol, {
  async run(args, context) {
    const { coverage, answers } = await consultAll(context, selectDocsets(context.session, args), (store, origin) => ({
      hits: resolveSymbol(store, args.name, args.limit).map((hit) => toHit(hit, origin)),
      withoutSymbols: store.metadata.symbolCount === "0" ? [origin.docsetId] : [],
    }));
    const hits = answers.flatMap((answer) => answer.hits);
    const exact = hits.filter(({ row }) => row.exact);
    const best = Math.max(...exact.map(({ score }) => score));
    const close = exact.filter(({ score }) => isCloseBehind(-score, -best));
    if (close.length > 0) return mergeHits(close, args.limit, coverage);
    const withoutSymbols = answers.flatMap((answer) => answer.withoutSymbols);
    return { ...mergeHits(hits, args.limit, coverage), withoutSymbols };
  },

  report({ rows, coverage, omissions, withoutSymbols = [] }, { name, limit }) {
    const where = `in ${queriedIds(coverage)}`;
    const found = `${counted(rows.length, "symbol")} ${where}${rows.length === limit ? " (limit reached)" : ""}`;
    return lines(
      rows[0]?.exact ? found : `No symbol ${name} ${where}. ${adviceFor(name, rows)}`,
      withoutSymbols.length > 0 && `Only a search finds the API of ${withoutSymbols.join(", ")}.`,
      caveats(rows, coverage, omissions),
      rows.map((row) => describeRow(row, coverage)),
    );
  },
});

function adviceFor(name: string, nearNames: Row[]): string {
  if (nearNames.length > 0) return "These are near names, not exact.";
  const variable = VARIABLE.exec(name)?.[1];
  return variable ? `If ${variable} is a variable, give its type or leave it out.` : "Try a search.";
}

function describeRow(row: Row, coverage: Source[]): string {
  const { fullName, kind, obsolete, signature, summary } = row;
  return lines(
    `${fullName} (${obsolete ? "obsolete " : ""}${kind}) · ${pageReference(row, coverage)}`,
    lines(signature, summary).replace(/^(?=.)/gm, "  "),
  );
}
