import type { Row } from "../../../../generated/unity-docs/types.js";
import { DECLARATION } from "../page.js";
import type { Body, SymbolDetails } from "../store/format.js";
import type { Library } from "../store/library.js";
import { headingOf, shortSignature } from "../symbols/describe.js";
import { bestExample, excerptOf } from "./excerpt.js";
import type { FoundPages } from "./pages.js";
import { type Passage, PassageFinder } from "./passages.js";
import { showsHit, snippetOf } from "./snippet.js";

const CALL = /^[^/*].*\w\(/;

/** A row for each page, and then for further sections if there is room. The first row may carry its section. */
export function rowsOf(library: Library, { pages, terms }: FoundPages, limit: number, withText: boolean): Row[] {
  const finder = new PassageFinder(library.vocabulary, terms);
  const quoted = new Set<string>();
  const further: { page: Row; passage: Passage }[] = [];
  const rows = pages.map(({ page, symbol }, place): Row => {
    const row = library.row(page);
    const body = library.body(page);
    const title = finder.passage({ headingPath: "Overview", text: row.title });
    const passages = finder.passages(body, title);
    const named = symbol && passages.find(({ headingPath }) => headingPath === headingOf(library, symbol));
    const passage = named ?? passages[0] ?? title;
    let snippet = snippetOf(passage);
    // The title then shows why the page is here, or what sets it apart from one with the same words.
    const needsTitle = !showsHit(passage) || quoted.has(snippet);
    if (needsTitle && passage !== title && !named) snippet = `${snippetOf(title)}: ${snippet}`;
    quoted.add(snippet);
    for (const other of passages)
      if (other !== passage && other.hits.length > 0) further.push({ page: row, passage: other });
    const code = withText && place === 0 ? wholeCode(body, passage, passages) : lineOfCode(body, passage);
    return { ...row, headingPath: passage.headingPath, snippet, ...code };
  });

  for (const { page, passage } of further.sort((a, b) => b.passage.score - a.passage.score)) {
    if (rows.length >= limit) break;
    const snippet = snippetOf({ ...passage, focus: passage.focus || (passage.hits[0]?.start ?? 0) });
    if (!quoted.has(snippet)) rows.push({ ...page, headingPath: passage.headingPath, snippet });
    quoted.add(snippet);
  }
  return rows;
}

/** The member that a section describes, if it is one's. */
function memberOf({ symbols, sections }: Body, { headingPath }: Passage): SymbolDetails | undefined {
  if (symbols.length > 1) return symbols.find(({ heading }) => heading === headingPath);
  return sections.some((section) => section.headingPath === DECLARATION) ? symbols[0] : undefined;
}

/** The section with its example, or else the page's. Unity's overloads have sections of their own, so they go beside it. */
function wholeCode(body: Body, passage: Passage, passages: Passage[]): Pick<Row, "signature" | "text"> {
  const isOwnPage = body.symbols.length <= 1;
  const signature = isOwnPage ? memberOf(body, passage)?.signature : undefined;
  const prose = passages.filter(({ headingPath }) => headingPath !== DECLARATION);
  const opening = body.symbols[0]?.summary ?? "";
  const isAside = signature && (passage.headingPath === DECLARATION || passage.text.startsWith("|"));
  const section = (isAside && prose.find(({ text }) => text.startsWith(opening))) || passage;
  const name = /(\w+)(?:<[^(]*>)?(?:\(|$)/m.exec(signature ?? "")?.[1];
  // On a page of several symbols, another section's code is about another member.
  const example = bestExample([section], name) ?? (isOwnPage ? bestExample(prose, name) : undefined);
  return { signature, text: excerptOf(section, example) };
}

/** A member's first overload, or else the statement of the section that fits the query best. */
function lineOfCode(body: Body, passage: Passage): Pick<Row, "code"> {
  const signature = memberOf(body, passage)?.signature;
  if (signature) return { code: shortSignature(signature.split("\n", 1).join("")) };
  const example = passage.hits.some(({ inCode }) => inCode) ? bestExample([passage], undefined) : undefined;
  const line = example?.bestLineScore ? example.lines[example.bestLine]?.trim() : undefined;
  return { code: line && CALL.test(line) ? line : undefined };
}
