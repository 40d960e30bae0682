import { posix } from "node:path";
import { isInCorpus, type Link, type Scope } from "../page.js";
import { cellsOf, rowsOf } from "./table.js";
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

/** One link for each other page that a page of the Manual refers to. */
export function manualLinks(content: Element, from: string): Link[] {
  const texts = new Map<string, string>();
  const add = (anchor: Element | undefined, described: Element): void => {
    const pageId = linkTarget(anchor, from);
    if (pageId && pageId !== from && !texts.has(pageId)) texts.set(pageId, textOf(described));
  };
  for (const row of rowsOf(content)) add(topicOf(row), row);
  for (const anchor of findAll(content, isAnchor)) add(anchor, anchor);
  return Array.from(texts, ([pageId, text]) => ({ pageId, text }));
}

/** The same for an API page. Its tables link to every member alike, so those links are left out. */
export function apiLinks(content: Element, from: string, lists: Scope["lists"]): Link[] {
  const seen = new Set([from, ...lists.map(({ pageId }) => pageId)]);
  const links: Link[] = [];
  for (const anchor of findAll(content, isAnchor)) {
    const pageId = linkTarget(anchor, from);
    if (!pageId || seen.has(pageId)) continue;
    seen.add(pageId);
    links.push(isInCorpus(pageId, "Manual") ? { pageId, text: textOf(anchor) } : { pageId });
  }
  return links;
}

/** The link of a row that holds only a link and its description. */
function topicOf(row: Element): Element | undefined {
  const [name, ...others] = cellsOf(row);
  const [anchor] = name && others.length === 1 ? findAll(name, isAnchor) : [];
  return name && anchor && textOf(anchor) === textOf(name) ? anchor : undefined;
}
