import { type Corpus, corpora, type PageKind } from "../page.js";
import type { Store } from "../store/store.js";
import { DISTANCE } from "../symbols/distance.js";
import { matchSymbols } from "../symbols/match.js";
import { nearMembers } from "../symbols/near.js";
import { readQuery } from "./query.js";
import { rankPages } from "./rank.js";
import { Highlighter, type Passage, showsHit, snippetOf } from "./snippet.js";
import type { Scored } from "./tally.js";

export interface SearchHit {
  pageId: string;
  title: string;
  kind: PageKind;
  obsolete: boolean;
  headingPath: string;
  /** Plain text from the section, with the query's words in `[ ]`. */
  snippet: string;
  /** Comparable between databases. A page's further rows are negative, so they follow every page's first. */
  score: number;
}

/** Added to the score of a page whose symbol is the whole query, and of one that the query mentions. */
const BONUS = { named: 10, mentioned: 0.25 };
/** A page's own description is the best thing to quote, unless another section fits clearly better. */
const OPENING_WEIGHT = 1.3;
/** An API page's tables describe other pages, or parameters. */
const API_TABLE_WEIGHT = 0.4;
/** Three or more plain words are no name, which saves a cold start from preparing to read one. */
const SENTENCE = /^\w+(?: \w+){2,}\??$/;

export function search(store: Store, text: string, options: { limit: number; corpus?: Corpus }): SearchHit[] {
  const { limit } = options;
  const corpus = options.corpus && corpora.indexOf(options.corpus);
  const { concepts, names } = readQuery(text, store);
  if (concepts.length === 0) return [];
  const ranking = rankPages(store, concepts, limit, corpus);
  const pages = withNamedPages(store, ranking.pages, text, names)
    .filter(({ page }) => corpus === undefined || store.columns.corpus[page] === corpus)
    .slice(0, limit);

  const highlighter = new Highlighter(store.vocabulary, ranking.terms);
  const quoted = new Set<string>();
  const further: { first: SearchHit; passage: Passage }[] = [];
  const hits = pages.map(({ page, score }): SearchHit => {
    const { pageId, title, kind, obsolete } = store.page(page);
    const heading = highlighter.passage({ headingPath: "Overview", text: title });
    const [passage = heading, ...others] = passagesOf(store, page, highlighter, heading);
    let snippet = snippetOf(passage);
    // The title then shows why the page is here, or what sets it apart from one with the same words.
    const needsTitle = !showsHit(passage) || quoted.has(snippet);
    if (needsTitle && passage !== heading) snippet = `${snippetOf(heading)}: ${snippet}`;
    quoted.add(snippet);
    const first = { pageId, title, kind, obsolete, headingPath: passage.headingPath, snippet, score };
    for (const other of others) if (other.hits.length > 0) further.push({ first, passage: other });
    return first;
  });

  for (const { first, passage } of further.sort((a, b) => b.passage.score - a.passage.score)) {
    if (hits.length >= limit) break;
    const snippet = snippetOf({ ...passage, focus: passage.focus || (passage.hits[0]?.start ?? 0) });
    if (!quoted.has(snippet)) hits.push({ ...first, headingPath: passage.headingPath, snippet, score: -hits.length });
    quoted.add(snippet);
  }
  return hits;
}

function withNamedPages(store: Store, ranked: Scored[], text: string, names: string[]): Scored[] {
  const scores = new Map(ranked.map(({ page, score }) => [page, score]));
  const raise = (page: number, bonus: number): void => {
    scores.set(page, (scores.get(page) ?? ranked.at(-1)?.score ?? 0) + bonus);
  };
  const named = SENTENCE.test(text) ? undefined : pageNamed(store, text);
  if (named !== undefined) raise(named, BONUS.named);
  for (const name of named === undefined ? names : []) {
    // A member that was renamed is still asked for by its old name.
    const page = pageNamed(store, name) ?? nearMembers(store, name)[0]?.page;
    if (page !== undefined) raise(page, BONUS.mentioned);
  }
  return Array.from(scores, ([page, score]) => ({ page, score })).sort((a, b) => b.score - a.score);
}

function pageNamed(store: Store, name: string): number | undefined {
  const [match] = matchSymbols(store, name);
  // A lone word is a name only if it is a type's, letter for letter.
  return match && (match.reading.segments.length > 1 || match.distance < DISTANCE.otherCase) ? match.page : undefined;
}

/** A page's sections, the best to quote first. */
function passagesOf(store: Store, page: number, highlighter: Highlighter, heading: Passage): Passage[] {
  const { sections, symbols } = store.body(page);
  const own = sections.filter(({ borrowed }) => !borrowed);
  const summary = symbols[0]?.summary ?? "";
  const opening = own.find(({ text }) => text.startsWith(summary)) ?? own[0];
  return own
    .toSorted((a, b) => Number(b === opening) - Number(a === opening))
    .map((section) => {
      const passage = highlighter.passage(section, heading.hits);
      if (section === opening) passage.score *= OPENING_WEIGHT;
      else if (symbols.length > 0 && section.text.startsWith("|")) passage.score *= API_TABLE_WEIGHT;
      return passage;
    })
    .sort((a, b) => b.score - a.score);
}
