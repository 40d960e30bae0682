import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import type { Section } from "../page.js";

/** A heading of level 1 to 6, or at level 0 a piece of Markdown. */
export interface Block {
  level: number;
  text: string;
}

const BEFORE_ANY_HEADING = "Overview";

/**
 * Groups text under its headings. A first heading of level 1 is the page's title, and stays out of the paths.
 * A heading with neither text nor a subheading is a section with no text.
 */
export function toSections(blocks: Block[]): Section[] {
  const first = blocks.find(isHeading);
  const title = first?.level === 1 ? first : undefined;
  const body = blocks.filter((block) => block !== title);
  if (title && body.length === 0) return [{ headingPath: BEFORE_ANY_HEADING, text: title.text }];
  const sections: Section[] = [];
  let headings: Block[] = [];
  let current: Section | undefined;
  for (const [index, block] of body.entries()) {
    if (isHeading(block)) {
      headings = [...headings.filter(({ level }) => level < block.level), block];
      current = undefined;
      const next = body[index + 1];
      if (!next || (isHeading(next) && next.level <= block.level)) sections.push(sectionUnder(headings, ""));
    } else if (current) {
      current.text += `\n\n${block.text}`;
    } else {
      current = sectionUnder(headings, block.text);
      sections.push(current);
    }
  }
  return sections;
}

/** What comes before the first item that starts a group, which may be nothing, and then each group. */
export function splitBefore<Item>(items: Item[], startsGroup: (item: Item) => boolean): Item[][] {
  const groups: Item[][] = [[]];
  for (const item of items) {
    if (startsGroup(item)) groups.push([]);
    groups.at(-1)?.push(item);
  }
  return groups;
}

function sectionUnder(headings: Block[], text: string): Section {
  return { headingPath: headings.map((heading) => heading.text).join(" > ") || BEFORE_ANY_HEADING, text };
}

function isHeading({ level, text }: Block): boolean {
  return level > 0 && text.length <= ceilings.heading;
}
