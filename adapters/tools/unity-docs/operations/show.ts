import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
import { unityDocsShow } from "../../../../generated/unity-docs/operations.js";
import type { UnityDocsShowArguments, UnityDocsShowSuccess } from "../../../../generated/unity-docs/types.js";
import type { Session } from "../../../../runtime/system/session.js";
import { defineTool } from "../../../../runtime/call/tool.js";
import { configuredDocsets } from "../config/docsets.js";
import { readConfig } from "../config/read.js";
import { DocsFailure } from "../failure.js";
import { DECLARATION, type Section } from "../page.js";
import { isExplicit, type Selected, selectDocsets } from "../selection/select.js";
import { findPages } from "../find-page.js";
import { consultAll, type Question } from "./consult.js";
import { type Hit, toHit } from "./lookup.js";
import { caveats, lines, pageReference, queriedIds } from "./wording.js";

interface Match extends Hit {
  sections: Section[];
}

const CHARACTERS_PER_TOKEN = 4;
const QUALIFIED = /^\s*([\w.-]+):([^]+)/;

export default defineTool(unityDocsShow, {
  async run(args, context) {
    const { coverage, answers } = await consultAll(context, docsetsFor(context.session, args), matchOf(args.page));
    const matches = answers.flat().sort((a, b) => b.score - a.score);
    const [best, ...rivals] = matches.filter(({ score }) => score === matches[0]?.score);
    if (!best) {
      const problem = `There is no page "${args.page}" in ${queriedIds(coverage)}.`;
      throw new DocsFailure("page_not_found", lines(`${problem} Find its id with a search.`, caveats([], coverage)));
    }
    if (rivals.length > 0) {
      const references = [best, ...rivals].map(({ row }) => `${row.docsetId}:${row.pageId}`);
      throw new DocsFailure("ambiguous_page", `Several docsets match. Ask for one of ${references.join(", ")}.`);
    }

    const filters = (args.sections ?? []).map((filter) => filter.trim().toLowerCase()).filter(Boolean);
    const filtered = best.sections.filter(({ headingPath }) =>
      filters.some((filter) => headingPath.toLowerCase().includes(filter)),
    );
    const selected = filtered.length > 0 ? filtered : withOverloadsFirst(best.sections, args.maxChars);
    return {
      page: best.row,
      sections: selected.map(({ headingPath, text }) => ({
        headingPath,
        text,
        tokenEstimate: Math.ceil(text.length / CHARACTERS_PER_TOKEN),
      })),
      truncated: false,
      headingSelection: filtered.length > 0 ? "filtered" : filters.length > 0 ? "fallback_all" : "all",
      selectedSections: selected.length,
      headings: best.sections.map(({ headingPath }) => headingPath),
      coverage,
      omissions: { rows: 0, fields: 0 },
    };
  },

  report(dto) {
    const { page, coverage } = dto;
    return lines(
      `# ${page.title} · ${pageReference(page, coverage)}${page.version ? ` · ${page.version}` : ""}`,
      caveats([page], coverage),
      dto.headingSelection === "fallback_all" && "No heading matches the filter, so this is the whole page.",
      dto.sections.map(({ headingPath, text }, index) =>
        index === 0 && headingPath === "Overview" ? text : `## ${headingPath}\n${text}`,
      ),
      dto.truncated && describeCut(dto),
    );
  },
});

/** A docset named before the page is read even if the profile leaves it out. */
function docsetsFor(session: Session, args: UnityDocsShowArguments): Selected[] {
  const docset = QUALIFIED.exec(args.page)?.[1]?.toLowerCase();
  const named = docset && !isExplicit(args) && configuredDocsets(session, readConfig(session)).has(docset);
  const selected = selectDocsets(session, named ? { docset } : args);
  const narrowed = selected.filter(({ id }) => id === docset);
  return narrowed.length > 0 ? narrowed : selected;
}

function matchOf(reference: string): Question<Match[]> {
  const [, prefix, rest = ""] = QUALIFIED.exec(reference) ?? [];
  return (store, origin) => {
    const { closeness, pages } = findPages(store, prefix?.toLowerCase() === origin.docsetId ? rest : reference, 1);
    return pages.map(({ number, ...page }) => ({
      ...toHit({ ...page, score: closeness }, origin),
      sections: store.sections(number),
    }));
  };
}

/** Unity declares each overload above its own long example, so a page that is cut would seem to have fewer. */
function withOverloadsFirst(sections: Section[], maxChars: number): Section[] {
  if (sections.reduce((length, { text }) => length + text.length, 0) <= maxChars) return sections;
  const declarations = sections.filter(({ headingPath }) => headingPath === DECLARATION);
  const text = declarations.map((section) => section.text).join("\n");
  return sections.map((section) => (section === declarations[0] ? { ...section, text } : section));
}

/** Names what can still be asked for, by its last heading: that is all a filter needs. */
function describeCut({ sections, selectedSections, headings }: UnityDocsShowSuccess): string {
  // The section that was cut has more room on its own, unless it had all the room already.
  const cutShort = sections.length > 1 && sections.at(-1)?.text.endsWith("…");
  const shown = new Set((cutShort ? sections.slice(0, -1) : sections).map(({ headingPath }) => headingPath));
  const others = new Set(headings.filter((path) => !shown.has(path)).map((path) => path.split(" > ").at(-1)));
  const names = [...others].slice(0, ceilings.headingsReported);
  if (others.size > ceilings.headingsReported) names.push(`${others.size - ceilings.headingsReported} more`);
  const remedy = names.length > 0 ? `, or ask for sections: ${names.join("; ")}` : "";
  return `[Cut at section ${sections.length} of ${selectedSections}. Raise maxChars${remedy}]`;
}
