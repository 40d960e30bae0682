import type { Page } from "../page.js";
import { toBlocks } from "./markdown.js";
import { toSections } from "./sections.js";
import { type Element, findAll, hasClass } from "./tree.js";
import { takeBreadcrumbs } from "./unity-content.js";
import { manualLinks } from "./unity-links.js";

/** Bold marks around Chinese words, which Unity's own Markdown converter failed to read. */
const STRAY_BOLD = /__(?=\p{sc=Han})|(?<=\p{sc=Han})__/gu;

export function manualPage(id: string, content: Element): Page {
  const trail = takeBreadcrumbs(content);
  const ownCrumb = trail.pop();
  for (const definition of findAll(content, (element) => hasClass(element, "tooltiptext"))) definition.children = [];

  const blocks = toBlocks(content);
  for (const block of blocks) if (block.text.includes("__")) block.text = block.text.replace(STRAY_BOLD, "");
  const [first] = blocks;
  if (first?.level && !blocks.some(({ level }) => level === 1)) first.level = 1;
  return {
    id,
    title: blocks.find(({ level }) => level === 1)?.text ?? (ownCrumb || id.slice(id.lastIndexOf("/") + 1)),
    kind: "manual_page",
    sections: toSections(blocks),
    links: manualLinks(content, id),
    trail,
  };
}
