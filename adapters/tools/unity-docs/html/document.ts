import { simplifyListings } from "./highlighting.js";
import { headingLevel, toBlocks } from "./markdown.js";
import type { Block } from "./sections.js";
import { type Element, element, find, findAll, type Node, parseHtml, takeText, textOf } from "./tree.js";
import { withoutUnclosedTags } from "./unclosed-tags.js";

export interface Document {
  title: string | undefined;
  blocks: Block[];
}

const NOISE_TAGS = new Set(["nav", "dialog"]);
const NOISE_ROLES = new Set(["navigation", "banner", "contentinfo", "search"]);
/** The text of the link that documentation generators put beside each heading. */
const PERMALINK = /^[#¶§🔗\u200b\p{Co}]+$/u;
/** A header or footer inside one of these is about that part, and not about the site. */
const PARTS = new Set(["article", "section", "aside", "blockquote", "figure"]);

/** The title and content of any web page, without what surrounds the content. */
export function htmlToDocument(html: string): Document {
  const root = parseHtml(withoutUnclosedTags(html), isNoise);
  const titleElement = find(root, ({ tag }) => tag === "title");
  const windowTitle = titleElement && takeText(titleElement);
  const blocks = blocksOf(contentOf(root));
  return { title: blocks.find(({ level }) => level === 1)?.text ?? (windowTitle || undefined), blocks };
}

/** The blocks of HTML that is all content, such as rendered Markdown. */
export function fragmentToBlocks(html: string): Block[] {
  return blocksOf(parseHtml(html, () => false));
}

function blocksOf(content: Element): Block[] {
  simplifyListings(content);
  unwrapLayoutTables(content);
  removeHeadingControls(content);
  return toBlocks(content);
}

function isNoise(candidate: Element): boolean {
  const { role = "", hidden } = candidate.attributes;
  if (NOISE_TAGS.has(candidate.tag) || NOISE_ROLES.has(role)) return true;
  // Every tab of a code sample but one is hidden, and all of them are content. So is a collapsed section.
  return hidden !== undefined && hidden !== "until-found" && role !== "tabpanel";
}

function contentOf(root: Element): Element {
  const mains = findAll(root, ({ tag, attributes }) => tag === "main" || attributes.role === "main");
  const hasMain = mains.some((main) => textOf(main));
  const content = hasMain ? element("div", mains) : root;
  for (const part of findAll(content, ({ tag }) => tag === "header" || tag === "footer" || PARTS.has(tag))) {
    if (part.tag === "footer") part.children = [];
    else if (part.tag === "header" && !hasMain) part.children = findAll(part, ({ tag }) => tag === "h1");
  }
  return soleArticleOf(content) ?? content;
}

/** The one `article`, if the page has only links outside it. */
function soleArticleOf(content: Element): Element | undefined {
  const [article, ...others] = findAll(content, ({ tag }) => tag === "article");
  const isLinkBeside = (node: Element): boolean => node.tag === "a" && !find(node, (inner) => inner === article);
  const saysMore = (node: Node): boolean =>
    typeof node === "string"
      ? /\p{L}/u.test(node)
      : node !== article && !isLinkBeside(node) && [node.attributes.alt ?? "", ...node.children].some(saysMore);
  return article && others.length === 0 && find(article, isHeading) && !saysMore(content) ? article : undefined;
}

/** A table that holds the page's headings only places them. As a table, it would put each section on one line. */
function unwrapLayoutTables(parent: Element): void {
  for (const table of findAll(parent, ({ tag }) => tag === "table")) {
    if (table.attributes.role !== "presentation" && !find(table, ({ tag }) => tag === "h1" || tag === "h2")) continue;
    table.tag = "div";
    unwrapLayoutTables(table);
  }
}

/** Permalinks go, and so does a button in a heading, unless it is all that the heading says. */
function removeHeadingControls(content: Element): void {
  for (const link of findAll(content, ({ tag }) => tag === "a")) if (PERMALINK.test(textOf(link))) link.children = [];
  for (const heading of findAll(content, isHeading)) {
    const others = heading.children.filter((child) => typeof child === "string" || child.tag !== "button");
    if (others.some((child) => textOf(child))) heading.children = others;
  }
}

function isHeading(candidate: Element): boolean {
  return headingLevel(candidate) > 0;
}
