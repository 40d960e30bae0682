import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
import { unityDocsSymbol } from "../../../../generated/unity-docs/operations.js";
import type { UnityDocsSymbolSuccess } from "../../../../generated/unity-docs/types.js";
import { callerName } from "../../../../runtime/call/caller-names.js";
import { defineTool } from "../../../../runtime/call/tool.js";
import { explain } from "../errors/explain.js";
import { readMessages } from "../errors/message.js";
import { selectDocsets } from "../selection/select.js";
import type { Library } from "../store/library.js";
import { cardLines } from "../symbols/card-text.js";
import { type Resolution, resolveSymbol } from "../symbols/resolve.js";
import { consultTogether } from "./consult.js";
import { lookupOf } from "./lookup.js";
import { inOtherVersions } from "./other-versions.js";
import { caveats, describeSymbol, indented, lines, partialSources } from "./wording.js";

export default defineTool(unityDocsSymbol, {
  async run(args, context) {
    const docsets = selectDocsets(context.session, args);
    const { coverage, answer } = await consultTogether(context, docsets, (library) => ({
      ...resolveOrExplain(library, args.name, args.limit),
      withoutSymbols: library.docsets.flatMap(({ store, origin }) =>
        store.metadata.symbolCount === "0" ? origin.docsetId : [],
      ),
    }));
    const { rows, members, furtherRows, advice = [], withoutSymbols } = answer;
    if (rows[0]?.exact || advice.length > 0) return { ...lookupOf(rows, advice, coverage), members, furtherRows };
    const elsewhere = await inOtherVersions(context.session, docsets, args.name);
    return { ...lookupOf(rows, elsewhere, coverage), members, withoutSymbols };
  },

  report(dto, { name, limit }) {
    const { rows, members, earlierMembers, advice, coverage, omissions, furtherRows } = dto;
    const cardOf = (type: string | null | undefined): string =>
      indented(lines(cardLines(members.filter(({ memberOf }) => memberOf === type))));
    if (earlierMembers > 0) {
      return lines(
        [...new Set(members.map(({ memberOf }) => memberOf))].map((type) => `${type}, continued\n${cardOf(type)}`),
      );
    }
    const higherLimit =
      furtherRows && limit < ceilings.rows && callerName("limit", Math.min(limit + furtherRows, ceilings.rows));
    return lines(
      describeMiss(dto, name),
      advice,
      caveats(rows, coverage, omissions),
      rows.map((row, index) =>
        lines(
          describeSymbol(row, coverage, index >= ceilings.symbolsInFull),
          rows.findIndex(({ fullName }) => fullName === row.fullName) === index && cardOf(row.fullName),
        ),
      ),
      !rows[0]?.exact && lines(partialSources(coverage)),
      furtherRows &&
        `${furtherRows} more have this name. Put its type before it${higherLimit ? `, or use ${higherLimit}` : ""}.`,
    );
  },
});

function resolveOrExplain(library: Library, name: string, limit: number): Resolution & { advice?: string[] } {
  const messages = readMessages(name);
  if (messages.length === 0) return resolveSymbol(library, name, limit);
  const { rows, advice } = explain(library, messages);
  return { rows: rows.slice(0, limit), members: [], advice };
}

function describeMiss({ rows, withoutSymbols }: UnityDocsSymbolSuccess, name: string): string | undefined {
  if (!withoutSymbols) return undefined;
  const search = callerName("unity_docs_search");
  return lines(
    `No symbol is named ${name}. ${rows.length > 0 ? "These are the nearest, not exact." : `Try ${search}.`}`,
    withoutSymbols.length > 0 &&
      `Only ${search} finds the API of ${withoutSymbols.join(", ")}. If an earlier release built that from a package, ${callerName("unity_docs_sync")} adds its symbols.`,
  );
}
