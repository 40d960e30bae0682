import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import type { Field } from "../../../../runtime/text/bm25f.js";
import { isUnspaced } from "../../../../runtime/text/terms.js";
import { addToGroup } from "../group-by.js";
import type { Page, Section } from "../page.js";
import { titleWord, withoutAddresses, wordsOf } from "../search/words.js";
import { ownerNameOf, shortNameOf } from "../symbols/stored-name.js";

export interface PageField extends Field {
  /** In terms. It is fixed, not an average, so that pages score alike in a large docset and a small one. */
  usualLength: number;
}

/** The parts of a page, by how much a word there says about the page. */
export const FIELDS = {
  name: { weight: 3.8, lengthBias: 0.6, usualLength: 4 },
  /** The type that a member belongs to. */
  owner: { weight: 2.5, lengthBias: 0.5, usualLength: 4 },
  /** The file's name and the chapters above it. */
  context: { weight: 1.2, lengthBias: 0.5, usualLength: 10 },
  summary: { weight: 1.9, lengthBias: 0.6, usualLength: 16 },
  headings: { weight: 1.5, lengthBias: 0.5, usualLength: 14 },
  /** What other pages call this one. */
  links: { weight: 1.7, lengthBias: 0.7, usualLength: 24 },
  prose: { weight: 1, lengthBias: 0.4, usualLength: 70 },
  code: { weight: 0.45, lengthBias: 0.5, usualLength: 55 },
  table: { weight: 0.22, lengthBias: 0.4, usualLength: 105 },
} satisfies Record<string, PageField>;

/** The frequency at which a term is half as strong as it can be. */
export const K1 = 4.5;

const FENCE = "```";

/** The page's own text, by field. */
export function fieldsOf(page: Page): Map<PageField, string[]> {
  const fields = new Map<PageField, string[]>();
  const add = (field: PageField, text: string): void => addToGroup(fields, field, text);
  const sections = page.sections.filter(({ borrowed }) => !borrowed);
  const path = page.id.slice(page.id.indexOf("/") + 1);
  if (page.scope) {
    const dot = page.title.replace(/\(.*/, "").lastIndexOf(".");
    add(FIELDS.name, page.title.slice(dot + 1));
    add(FIELDS.owner, page.title.slice(0, dot + 1));
    const namespaces = path.split(/[.-]/).slice(0, dot < 0 ? -1 : -2);
    add(FIELDS.context, namespaces.join(" "));
  } else if (page.symbols?.length) {
    add(FIELDS.name, shortNameOf(page.title));
    add(FIELDS.context, ownerNameOf(page.title));
    const memberNames = page.symbols.slice(1).map(({ fullName }) => shortNameOf(fullName));
    add(FIELDS.headings, memberNames.join(" "));
  } else {
    add(FIELDS.name, page.title);
    if (!isUnspaced(page.title)) add(FIELDS.name, titleWord(wordsOf(page.title)));
    add(FIELDS.context, [path, ...(page.trail?.slice(-2) ?? [])].join(" "));
    add(FIELDS.headings, headingsOf(sections).join(" "));
  }
  const summary = page.symbols?.[0]?.summary ?? (page.scope ? "" : sections[0]?.text.split("\n", 1)[0]) ?? "";
  add(FIELDS.summary, withoutAddresses(summary).slice(0, ceilings.indexedSummary));
  for (const { text } of sections) {
    for (const [index, part] of withoutAddresses(text).split(FENCE).entries()) {
      if (index % 2 === 1) add(FIELDS.code, part);
      else for (const block of part.split("\n\n")) add(block.startsWith("|") ? FIELDS.table : FIELDS.prose, block);
    }
  }
  return fields;
}

/** Each heading once. One with no text of its own is only in the paths of the sections below it. */
function headingsOf(sections: Section[]): string[] {
  const paths = sections.map(({ headingPath }) => headingPath.split(" > "));
  return paths.flatMap((path, index) =>
    path.filter((heading, depth) => depth === path.length - 1 || heading !== paths[index - 1]?.[depth]),
  );
}
