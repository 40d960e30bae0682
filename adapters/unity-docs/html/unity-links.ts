import { posix } from "node:path";
import type { Link } from "../page.js";
import { cellsOf } from "./table.js";
import { type Element, findAll, textOf } from "./tree.js";

const RELATIVE_PAGE = /^([^:#?]+)\.html(?:#|$)/;

/** The id of the page that `anchor`, on the page `from`, leads to. */
export function linkTarget(anchor: Element | undefined, from: string): string | undefined {
  const path = RELATIVE_PAGE.exec(anchor?.attributes.href ?? "")?.[1];
  if (path === undefined) return undefined;
  const folder = from.slice(0, from.lastIndexOf("/"));
  return path.includes("/") ? posix.join(folder, path) : `${folder}/${path}`;
}

export function isAnchor({ tag }: Element): boolean {
  return tag === "a";
}

/** One link for each other page that `content` refers to. */
export function linksOf(content: Element, from: string, describe: boolean): Link[] {
  const texts = new Map<string, string>();
  const visit = (parent: Element): void => {
    for (const found of findAll(parent, (element) => isAnchor(element) || (describe && element.tag === "tr"))) {
      const anchor = isAnchor(found) ? found : topicOf(found);
      const pageId = linkTarget(anchor, from);
      if (pageId && pageId !== from && !texts.has(pageId)) texts.set(pageId, textOf(found));
      if (anchor !== found) visit(found);
    }
  };
  visit(content);
  return Array.from(texts, ([pageId, text]) => ({ pageId, text }));
}

/** The link of a row that holds only a link and its description. */
function topicOf(row: Element): Element | undefined {
  const [name, ...others] = cellsOf(row);
  const [anchor] = name && others.length === 1 ? findAll(name, isAnchor) : [];
  return name && anchor && textOf(anchor) === textOf(name) ? anchor : undefined;
}
