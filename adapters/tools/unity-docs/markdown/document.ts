import type { Token } from "markdown-it";
import { type Document, fragmentToBlocks } from "../html/document.js";
import { type Block, splitBefore } from "../html/sections.js";
import type { ReferenceFiller } from "./fill-references.js";
import { splitFrontMatter } from "./front-matter.js";
import { parseMdx } from "./mdx.js";
import { parseMarkdown, renderHtml } from "./parser.js";

const LINK_TO_HEADING = /^\[([^\]]*)\]\(#[^)]*\)$/;

/** `origin` is the file's path or address. Markdown may hold any HTML, so it is rendered and read as HTML is. */
export function markdownToDocument(text: string, origin: string, filler: ReferenceFiller): Document {
  const { title, body } = splitFrontMatter(text);
  const tokens = /\.mdx$/i.test(origin) ? parseMdx(body) : parseMarkdown(body);
  const all = topLevelBlocks(filler.fill(tokens, [origin]));
  const headings = new Set(all.filter(isHeading).map(([, inline]) => lettersOf(inline?.content)));
  const kept = all.filter((block) => !isContentsList(block, headings));
  // Each section is read by itself, so that no tag which is left open reaches past the next heading.
  const blocks = splitBefore(kept, isHeading).flatMap((section) => fragmentToBlocks(renderHtml(section.flat())));
  return title
    ? { title, blocks: underTitle(title, blocks) }
    : { title: blocks.find(({ level }) => level === 1)?.text, blocks };
}

/** A first heading that differs from the front matter's title is kept, as text. */
function underTitle(title: string, blocks: Block[]): Block[] {
  const first = blocks.find(({ level }) => level > 0);
  if (first?.level === 1 && first.text === title) return blocks;
  const body = blocks.map((block) => (block === first && block.level === 1 ? { ...block, level: 0 } : block));
  return [{ level: 1, text: title }, ...body];
}

/** A list of links to the page's own headings says nothing that they don't, and would match every query on them. */
function isContentsList(block: Token[], headings: Set<string>): boolean {
  if (block[0]?.type !== "bullet_list_open") return false;
  const labels = block.filter(({ content }) => content).map(({ content }) => LINK_TO_HEADING.exec(content)?.[1]);
  if (labels.includes(undefined)) return false;
  // Such lists are kept by hand, so some entries are out of date.
  return 2 * labels.filter((label) => headings.has(lettersOf(label))).length >= labels.length;
}

function lettersOf(markdown = ""): string {
  return markdown.toLowerCase().replace(/<[^<>]*>|[^\p{L}\p{N}]/gu, "");
}

function isHeading([first]: Token[]): boolean {
  return first?.type === "heading_open";
}

/** An included file's tokens count their levels from their own start, so the depth is counted here. */
function topLevelBlocks(tokens: Token[]): Token[][] {
  let depth = 0;
  return splitBefore(tokens, ({ nesting }) => (depth += nesting) === nesting && nesting >= 0);
}
