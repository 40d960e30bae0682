import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import type { Section } from "../page.js";

/** A heading of level 1 to 6, or at level 0 a piece of Markdown. */
export interface Block {
  level: number;
  text: string;
}

const BEFORE_ANY_HEADING = "Overview";

/** Groups text under its headings. A first heading of level 1 is the page's title, and stays out of the paths. */
export function toSections(blocks: Block[]): Section[] {
  const first = blocks.find(isHeading);
  const title = first?.level === 1 ? first : undefined;
  const sections: Section[] = [];
  let headings: Block[] = [];
  let current: Section | undefined;
  for (const block of blocks) {
    if (block === title) continue;
    if (isHeading(block)) {
      headings = [...headings.filter(({ level }) => level < block.level), block];
      current = undefined;
    } else if (current) {
      current.text += `\n\n${block.text}`;
    } else {
      current = { headingPath: headings.map(({ text }) => text).join(" > ") || BEFORE_ANY_HEADING, text: block.text };
      sections.push(current);
    }
  }
  if (sections.length > 0 || blocks.length === 0) return sections;
  // Headings are all that this page says.
  return [{ headingPath: BEFORE_ANY_HEADING, text: blocks.map(({ text }) => text).join("\n\n") }];
}

function isHeading({ level, text }: Block): boolean {
  return level > 0 && text.length <= ceilings.heading;
}
