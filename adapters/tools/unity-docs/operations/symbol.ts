import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
import { unityDocsSymbol } from "../../../../generated/unity-docs/operations.js";
import type { UnityDocsSymbolSuccess } from "../../../../generated/unity-docs/types.js";
import { callerName } from "../../../../runtime/call/caller-names.js";
import { defineTool } from "../../../../runtime/call/tool.js";
import { explain } from "../errors/explain.js";
import { readMessages } from "../errors/message.js";
import { lines } from "../lines.js";
import { isInCorpus } from "../page.js";
import { selectDocsets } from "../selection/select.js";
import type { Library } from "../store/library.js";
import { cardLines } from "../symbols/card-text.js";
import { type Resolution, resolveSymbol } from "../symbols/resolve.js";
import { consultTogether } from "./consult.js";
import { withEdits } from "./coverage.js";
import { lookupOf } from "./lookup.js";
import { inOtherVersions } from "./other-versions.js";
import { caveats, describeSymbol, indented, partialSources } from "./wording.js";

export default defineTool(unityDocsSymbol, {
  async run(args, context) {
    const docsets = selectDocsets(context.session, args);
    const consulted = await consultTogether(context, docsets, (library) => ({
      ...resolveOrExplain(library, args.name, args.limit),
      metadata: new Map(library.docsets.map(({ store, origin }) => [origin.docsetId, store.metadata])),
    }));
    const { rows, members, furtherRows, advice = [], missing, metadata } = consulted.answer;
    // A guide that a build could not read takes no symbol with it.
    const coverage = withEdits(consulted.coverage, docsets, missing.length > 0 ? [] : rows).map((source) =>
      source.lacks ? { ...source, lacks: metadata.get(source.docsetId)?.apiLacks } : source,
    );
    const elsewhere = await inOtherVersions(context.session, docsets, missing);
    const lookup = { ...lookupOf(rows, [...advice, ...elsewhere], coverage), members };
    if (rows[0]?.exact || advice.length > 0) return { ...lookup, furtherRows };
    const withoutSymbols = [...metadata].flatMap(([id, { symbolCount, docsetKind }]) =>
      symbolCount === "0" && docsetKind !== "unity" ? id : [],
    );
    return { ...lookup, withoutSymbols };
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
      members.length > 0 &&
        rows.some(({ kind, pageId }) => kind === "type" && isInCorpus(pageId, "Package")) &&
        "A library's XML file lists only the members that have a comment.",
      partialSources(rows, coverage),
      furtherRows &&
        `${furtherRows} more have this name. Put its type before it${higherLimit ? `, or use ${higherLimit}` : ""}.`,
    );
  },
});

interface Answer extends Resolution {
  advice?: string[];
  /** The names that these docs lack. */
  missing: string[];
}

function resolveOrExplain(library: Library, name: string, limit: number): Answer {
  const messages = readMessages(name);
  if (messages.length === 0) {
    const resolution = resolveSymbol(library, name, limit);
    return { ...resolution, missing: resolution.rows[0]?.exact ? [] : [name] };
  }
  const { rows, advice, missing } = explain(library, messages);
  return { rows: rows.slice(0, limit), members: [], advice, missing };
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
