import type { Token } from "markdown-it";
import { choices, DocsFailure, withOrigin } from "../failure.js";
import { parseMarkdown } from "../markdown/parser.js";
import { displayUrl } from "./url-guard.js";

export interface Link {
  url: URL;
  title: string;
}

/** The links of an llms.txt in order, each once; with `section`, those under that `##` heading. */
export function indexLinks(text: string, base: URL, section: string | undefined): Link[] {
  const wanted = section?.replace(/^#+/, "").trim().toLowerCase();
  const tokens = withOrigin(displayUrl(base), () => parseMarkdown(text));
  const sections: string[] = [];
  const links = new Map<string, Link>();
  let current: string | undefined;
  for (const [index, token] of tokens.entries()) {
    if (token.type === "heading_open" && token.tag <= "h2") {
      current = token.tag === "h2" ? plainText(tokens[index + 1]?.children ?? []) : undefined;
      if (current) sections.push(current);
    }
    if (wanted && current?.toLowerCase() !== wanted) continue;
    for (const link of linksIn(token.children ?? [], base)) {
      if (!links.has(link.url.href)) links.set(link.url.href, link);
    }
  }
  if (!wanted || sections.some((name) => name.toLowerCase() === wanted)) return [...links.values()];
  const problem = `${displayUrl(base)} has no section "${section}".`;
  throw new DocsFailure("section_not_found", `${problem} ${choices("Sections", sections)}`);
}

function* linksIn(inline: Token[], base: URL): Generator<Link> {
  let start = 0;
  for (const [index, { type }] of inline.entries()) {
    if (type === "link_open") start = index;
    if (type !== "link_close") continue;
    const href = String(inline[start]?.attrGet("href")).replace(/#.*/, "");
    if (href && URL.canParse(href, base.href))
      yield { url: new URL(href, base), title: plainText(inline.slice(start, index)) };
  }
}

function plainText(inline: Token[]): string {
  return inline
    .map(({ content }) => content)
    .join("")
    .trim();
}
