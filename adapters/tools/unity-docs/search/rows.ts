import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
import type { Row } from "../../../../generated/unity-docs/types.js";
import type { Library } from "../store/library.js";
import { headingOf } from "../symbols/describe.js";
import type { FoundPages } from "./pages.js";
import { type Passage, PassageFinder } from "./passages.js";
import { lineOfCode, partOfExample, sectionWithCode } from "./row-code.js";
import { showsHit, snippetOf } from "./snippet.js";

/** Opens the sections of a package's API pages. The row gives it as `code`, so the snippet starts after it. */
const DECLARATION_LINE = /^`.*`\n+(?=.)/;

/** A row for each page, and then for further sections if there is room. The first row may carry its section. */
export function rowsOf(
  library: Library,
  { pages, terms, isHowTo }: FoundPages,
  limit: number,
  withText: boolean,
): Row[] {
  const finder = new PassageFinder(library.cache, terms, isHowTo);
  let examplesLeft = isHowTo ? ceilings.rowsWithExamples : 0;
  const snippets = new Set<string>();
  const further: { page: Row; passage: Passage }[] = [];
  const rows = pages.map(({ page, symbol }, place): Row => {
    const body = library.body(page);
    const row = library.row(page);
    const hasText = withText && place === 0;
    const hasExample = examplesLeft > 0;
    const heading = symbol && headingOf(library, symbol);
    const title = finder.passage({ headingPath: "Overview", text: row.title });
    const passages = finder.passages(
      body,
      title,
      hasText || hasExample || heading !== undefined || pages.length < limit,
    );
    const named = passages.find(({ headingPath }) => headingPath === heading);
    const passage = named ?? passages[0] ?? title;

    let snippet = snippetOf(
      passage,
      body.symbols.some((member) => member.heading) ? DECLARATION_LINE.exec(passage.text)?.[0].length : 0,
    );
    // The title then shows why the page is here, or what sets it apart from one with the same words.
    const needsTitle = !showsHit(passage) || snippets.has(snippet);
    if (needsTitle && passage !== title && !named) snippet = `${snippetOf(title)}: ${snippet}`;
    snippets.add(snippet);
    for (const other of passages) {
      if (other !== passage && other.hits.length > 0) further.push({ page: row, passage: other });
    }
    const quoted = { body, passage, passages };
    const example = hasExample && !hasText ? partOfExample(quoted) : undefined;
    if (example) examplesLeft--;
    const code = hasText ? sectionWithCode(quoted) : { code: example ?? lineOfCode(quoted) };
    return { ...row, headingPath: passage.headingPath, snippet, ...code };
  });

  if (rows.length >= limit) return rows;
  for (const { page, passage } of further.sort((a, b) => b.passage.score - a.passage.score)) {
    const snippet = snippetOf({ ...passage, focus: passage.focus || (passage.hits[0]?.start ?? 0) });
    if (!snippets.has(snippet)) rows.push({ ...page, headingPath: passage.headingPath, snippet });
    snippets.add(snippet);
    if (rows.length === limit) break;
  }
  return rows;
}
