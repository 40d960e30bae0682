import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
import { unityDocsShow } from "../../../../generated/unity-docs/operations.js";
import type { Row, UnityDocsShowArguments, UnityDocsShowSuccess } from "../../../../generated/unity-docs/types.js";
import type { Session } from "../../../../runtime/system/session.js";
import { callerName } from "../../../../runtime/call/caller-names.js";
import { defineTool } from "../../../../runtime/call/tool.js";
import { configuredDocsets } from "../config/docsets.js";
import { DocsFailure } from "../failure.js";
import { findPages, type PageMatch } from "../find-page.js";
import { lines } from "../lines.js";
import { DECLARATION, type Section } from "../page.js";
import { isNamed } from "../selection/named.js";
import { isExplicit, selectDocsets } from "../selection/select.js";
import type { Selected } from "../selection/selected.js";
import type { Library } from "../store/library.js";
import { headingOf } from "../symbols/describe.js";
import { consultTogether } from "./consult.js";
import { withEdits } from "./coverage.js";
import { caveats, pageReference, partialSources } from "./wording.js";

const CHARACTERS_PER_TOKEN = 4;
/** `docset:page`, where a package's name, with or without `@version`, may stand for the docset. */
const QUALIFIED = /^\s*([\w.@+-]+):([^]+)/;
/** A package's page on Unity's site. Whichever version the address names, the project's is shown. */
const PACKAGE_ADDRESS =
  /^\s*https?:\/\/\S+?\/Packages\/([\w.-]+)@[^/]+\/(?:manual|api)\/([^#?]+?)(?:\.html)?(?:[#?].*)?\s*$/;

export default defineTool(unityDocsShow, {
  async run(args, context) {
    const [, given = "", rest = ""] = PACKAGE_ADDRESS.exec(args.page) ?? QUALIFIED.exec(args.page) ?? [];
    const prefix = given.toLowerCase().replace(/[@+]/g, "-");
    const docsets = docsetsFor(context.session, args, prefix);
    const { coverage, answer } = await consultTogether(context, docsets, (library) => {
      const isQualified =
        docsets.some((docset) => isNamed(docset, prefix)) ||
        library.docsets.some(({ origin }) => origin.docsetId === prefix);
      if (!isQualified && PACKAGE_ADDRESS.test(args.page)) {
        throw new DocsFailure("page_not_found", `No docs of ${given} are built. A project that has it can sync them.`);
      }
      return findPages(library, isQualified ? rest : args.page).map((match) => read(library, match));
    });
    const [best, ...others] = answer;
    if (!best) {
      const problem = `There is no page "${args.page}". Find its id with ${callerName("unity_docs_search")}.`;
      const checked = withEdits(coverage, docsets, []);
      throw new DocsFailure("page_not_found", lines(problem, caveats([], checked), partialSources([], checked)));
    }
    if (others.length > 0) {
      const references = answer.map(({ reference }) => reference);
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
      coverage: withEdits(coverage, docsets, [best.row]),
      omissions: { rows: 0, fields: 0 },
    };
  },

  report(dto, { cursor }) {
    const { page, coverage } = dto;
    return lines(
      `# ${page.title} · ${pageReference(page, coverage)}${page.version ? ` · ${page.version}` : ""}`,
      caveats([page], coverage),
      dto.headingSelection === "fallback_all" && "No heading matches the filter, so this is the whole page.",
      dto.sections.map(({ headingPath, text }, index) =>
        index === 0 && headingPath === "Overview" ? text : `## ${headingPath}\n${text}`,
      ),
      dto.next && !cursor && describeLaterSections(dto),
    );
  },
});

/** A docset named before the page is read even if the profile leaves it out. */
function docsetsFor(session: Session, args: UnityDocsShowArguments, prefix: string): Selected[] {
  const configured = prefix && !isExplicit(args) ? configuredDocsets(session) : [];
  const named = configured.some((docset) => isNamed(docset, prefix));
  const selected = selectDocsets(session, named ? { docset: prefix, projectPath: args.projectPath } : args);
  const narrowed = selected.filter((docset) => isNamed(docset, prefix));
  return narrowed.length > 0 ? narrowed : selected;
}

/** The section of a member that was asked for by name comes first. `reference` reaches the same from any selection. */
function read(library: Library, { page, symbol }: PageMatch): { row: Row; sections: Section[]; reference: string } {
  const row = library.row(page);
  const heading = symbol && headingOf(library, symbol);
  const isAsked = ({ headingPath }: Section): number => Number(headingPath === heading);
  return {
    row,
    sections: library.body(page).sections.toSorted((a, b) => isAsked(b) - isAsked(a)),
    reference: `${row.docsetId}:${symbol?.position ? symbol.fullName : row.pageId}`,
  };
}

/** Unity declares each overload above its own long example, so a page that is cut would seem to have fewer. */
function withOverloadsFirst(sections: Section[], maxChars: number): Section[] {
  if (sections.reduce((length, { text }) => length + text.length, 0) <= maxChars) return sections;
  const declarations = sections.filter(({ headingPath }) => headingPath === DECLARATION);
  const text = declarations.map((section) => section.text).join("\n");
  return sections.map((section) => (section === declarations[0] ? { ...section, text } : section));
}

/** Names what has not been shown, by its last heading: that is all a filter needs. */
function describeLaterSections({ sections, headings, headingSelection }: UnityDocsShowSuccess): string | undefined {
  const shown = new Set(sections.map(({ headingPath }) => headingPath));
  const later = new Set(headings.filter((path) => !shown.has(path)).map((path) => path.split(" > ").at(-1)));
  if (later.size === 0 || headingSelection === "filtered") return undefined;
  const names = [...later].slice(0, ceilings.headingsReported);
  if (later.size > ceilings.headingsReported) names.push(`${later.size - ceilings.headingsReported} more`);
  return `[Later ${callerName("sections")}: ${names.join("; ")}]`;
}
