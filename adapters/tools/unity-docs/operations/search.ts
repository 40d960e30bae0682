import { unityDocsSearch } from "../../../../generated/unity-docs/operations.js";
import type { Row, Source } from "../../../../generated/unity-docs/types.js";
import { callerName } from "../../../../runtime/call/caller-names.js";
import { defineTool } from "../../../../runtime/call/tool.js";
import { lines } from "../lines.js";
import { search } from "../search/search.js";
import { selectDocsets } from "../selection/select.js";
import { warmUpSqlite } from "../store/sqlite.js";
import { consultTogether } from "./consult.js";
import { withEdits } from "./coverage.js";
import { lookupOf } from "./lookup.js";
import { inOtherVersions } from "./other-versions.js";
import { caveats, describeSymbol, indented, pageLabel, partialSources } from "./wording.js";

export default defineTool(unityDocsSearch, {
  warmUp: warmUpSqlite,

  async run(args, context) {
    const docsets = selectDocsets(context.session, args);
    const { coverage, answer } = await consultTogether(
      context,
      docsets,
      (library) => search(library, args.query, args),
      args.corpus,
    );
    const elsewhere = await inOtherVersions(context.session, docsets, answer.missing);
    const checked = withEdits(coverage, docsets, answer.missing.length > 0 ? [] : answer.rows);
    const lookup = lookupOf(answer.rows, [...answer.advice, ...elsewhere], checked);
    return coverage.every(({ status }) => status === "excluded") ? { ...lookup, completeness: "excluded" } : lookup;
  },

  report({ rows, advice, coverage, completeness, omissions }, { corpus }) {
    const widening = `Leave out ${callerName("corpus")}.`;
    if (completeness === "excluded") {
      const ids = coverage.map(({ docsetId }) => docsetId).join(", ");
      return `Nothing was searched: no ${corpus} pages can be in ${ids}. ${widening}`;
    }
    return lines(
      advice ?? (rows.length === 0 && `No page has any of these words.${corpus ? ` ${widening}` : ""}`),
      caveats(rows, coverage, omissions),
      rows.map((row) => describeRow(row, coverage)),
      partialSources(rows, coverage),
    );
  },
});

function describeRow(row: Row, coverage: Source[]): string {
  const { pageId, title, headingPath, obsolete, snippet, signature, text, code } = row;
  if (row.fullName) return lines(describeSymbol(row, coverage), text && `${text}\n`);
  const titleInId = title && pageId.replaceAll("-", ".").toLowerCase().endsWith(title.toLowerCase());
  const isOpening = headingPath === "Overview" || headingPath === "Description";
  const place = [!titleInId && title, !isOpening && headingPath].filter(Boolean).join(" > ");
  const heading = [pageLabel(row, coverage), obsolete && "(obsolete)", place && `· ${place}`];
  return lines(
    heading.filter(Boolean).join(" "),
    signature && indented(signature),
    text ? `${text}\n` : indented(lines(snippet, code)),
  );
}
