import { type Block, splitBefore, toSections } from "../html/sections.js";
import { numberedName } from "../identity.js";
import type { Page } from "../page.js";

/** A document as one page or, with `splitLevel`, a page for each heading of that level and one for what precedes them. */
export function documentPages(name: string, title: string, blocks: Block[], splitLevel?: number): Page[] {
  const [opening = [], ...chapters] = splitBefore(blocks, ({ level }) => level === splitLevel);
  const pages = chapters.map(([heading, ...rest], index) => {
    const text = heading?.text ?? title;
    return page(numberedName(index, 2, text), text, [{ level: 1, text }, ...rest]);
  });
  return chapters.length === 0 || opening.some(({ level }) => level !== 1)
    ? [page(name, title, opening), ...pages]
    : pages;
}

function page(name: string, title: string, blocks: Block[]): Page {
  return { id: `Package/${name}`, title, kind: "package_page", sections: toSections(blocks) };
}
