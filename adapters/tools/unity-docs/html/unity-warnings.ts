import { type Element, findAll, hasClass, takeText, textOf } from "./tree.js";

/** What an API page says against using its symbol, in banners above the title and in tooltips. */
export interface Warnings {
  /** A banner calls it obsolete. The other kind of banner calls it experimental. */
  obsolete: boolean;
  /** The first banner that says more than "obsolete". */
  banner: string | undefined;
  tooltip: string | undefined;
}

const OBSOLETE = /obsolete|deprecated|^removed|弃用|过时/i;
const BARE_BANNER = /^(?:Method group is )?Obsolete\.?$/i;

export function readWarnings(content: Element): Warnings {
  const parts = findAll(content, (element) => hasClass(element, "message-error") || isTooltip(element));
  for (const part of parts) {
    // A pop-up's text would run into the word that opens it.
    for (const popUp of findAll(part, (element) => hasClass(element, "tooltiptext"))) popUp.children.unshift(" ");
  }
  const banners = parts.filter((part) => !isTooltip(part)).map(textOf);
  const [tooltip] = parts.filter(isTooltip).map(textOf);
  return {
    obsolete: banners.some((text) => OBSOLETE.test(text)),
    banner: banners.filter((text) => !BARE_BANNER.test(text)).map(punctuated)[0],
    tooltip: tooltip && punctuated(tooltip),
  };
}

/** Empties the tooltips below `parent`, and returns what they said. */
export function takeTooltips(parent: Element): string[] {
  return findAll(parent, isTooltip).map(takeText).filter(Boolean).map(punctuated);
}

function isTooltip(element: Element): boolean {
  return hasClass(element, "tooltip") || hasClass(element, "tooltiptext");
}

function punctuated(notice: string): string {
  return notice.replace(/^Obsolete /, "Obsolete: ");
}
