import { toBlocks } from "./markdown.js";
import type { Block } from "./sections.js";
import { type Element, find, findAll, hasClass, parseHtml, takeText } from "./tree.js";

const NOISE_TAGS = new Set(["nav", "footer", "dialog"]);
const NOISE_ROLES = new Set(["navigation", "banner", "contentinfo", "search"]);
/** The marks that documentation generators put beside each heading. */
const PERMALINKS = ["headerlink", "hash-link", "header-anchor", "anchorjs-link"];

/** The title and content of any web page, without what surrounds the content. */
export function htmlToDocument(html: string): { title: string | undefined; blocks: Block[] } {
  const root = parseHtml(html, isNoise);
  const titleElement = find(root, ({ tag }) => tag === "title");
  const windowTitle = titleElement && takeText(titleElement);
  const blocks = toBlocks(contentOf(root));
  return { title: blocks.find(({ level }) => level === 1)?.text ?? (windowTitle || undefined), blocks };
}

function isNoise(element: Element): boolean {
  const { role = "", hidden } = element.attributes;
  if (NOISE_TAGS.has(element.tag) || NOISE_ROLES.has(role)) return true;
  // Every tab of a code sample but one is hidden, and all of them are content.
  return (hidden !== undefined && role !== "tabpanel") || PERMALINKS.some((name) => hasClass(element, name));
}

function contentOf(root: Element): Element {
  const main = find(root, ({ tag, attributes }) => tag === "main" || attributes.role === "main");
  const articles = findAll(main ?? root, ({ tag }) => tag === "article");
  const [article] = articles;
  if (article && articles.length === 1 && find(article, ({ tag }) => tag === "h1" || tag === "h2")) return article;
  if (main) return main;
  for (const header of findAll(root, ({ tag }) => tag === "header" || tag === "article" || tag === "section")) {
    if (header.tag === "header") header.children = findAll(header, ({ tag }) => tag === "h1");
  }
  return root;
}
