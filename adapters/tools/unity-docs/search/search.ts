import type { Row } from "../../../../generated/unity-docs/types.js";
import { type Explanation, explain } from "../errors/explain.js";
import { readMessages } from "../errors/message.js";
import { corpora, type Corpus, isInCorpus } from "../page.js";
import type { Library } from "../store/library.js";
import { memberListRow } from "./member-list.js";
import { findBestPages } from "./pages.js";
import { rowsOf } from "./rows.js";

interface SearchOptions {
  limit: number;
  corpus?: Corpus;
}

/** Answers keywords, a question or a pasted error. The symbols that it names come before what its words find. */
export function search(
  library: Library,
  text: string,
  { limit, corpus }: SearchOptions,
): Omit<Explanation, "question"> {
  const messages = readMessages(text);
  const explanation: Explanation =
    messages.length > 0
      ? explain(library, messages)
      : { rows: memberListRow(library, text), advice: [], missing: [], question: text };
  const { rows: symbols, advice, missing, question } = explanation;
  const named = symbols
    .filter(({ pageId }) => !corpus || isInCorpus(pageId, corpus))
    .slice(0, limit)
    .map((row) => ({ ...row, headingPath: "Overview", snippet: row.summary ?? row.fullName }));
  if (question === undefined || named.length === limit) return { rows: named, advice, missing };

  const ranking = findBestPages(library, question, limit, corpus && corpora.indexOf(corpus));
  const found = rowsOf(library, ranking, limit, !named.some((row) => row.text));
  const isSamePage = (one: Row, other: Row): boolean => one.pageId === other.pageId && one.docsetId === other.docsetId;
  const [best] = found;
  const rows = [
    ...named.map((row) =>
      best?.text && isSamePage(row, best) ? { ...row, headingPath: best.headingPath, text: best.text } : row,
    ),
    ...found.filter((row) => !named.some((other) => isSamePage(row, other))),
  ];
  return { rows: rows.slice(0, limit), advice, missing };
}
