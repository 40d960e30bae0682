import MarkdownIt, { type Token } from "markdown-it";
import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
import { DocsFailure } from "../failure.js";
import { siteExtensions } from "./extensions.js";
import { rawHtml } from "./raw-html.js";
import { references } from "./references.js";
import { lenientTables } from "./table.js";

const parser = MarkdownIt({ html: true, maxNesting: ceilings.markupNesting })
  .use(rawHtml)
  .use(lenientTables)
  .use(siteExtensions)
  .use(references);

export function parseMarkdown(text: string): Token[] {
  const tokens = tokensOf(text);
  // At its limit the parser silently drops what lies deeper.
  if (tokens.some(({ level }) => level >= ceilings.markupNesting - 1)) {
    throw new DocsFailure("source_too_large", `The Markdown nests ${ceilings.markupNesting} levels deep. Flatten it.`);
  }
  return tokens;
}

function tokensOf(text: string): Token[] {
  try {
    return parser.parse(text, {});
  } catch (error) {
    // V8 throws this when a regular expression has repeated a group millions of times.
    if (!(error instanceof RangeError)) throw error;
    throw new DocsFailure("source_too_large", "A tag in the Markdown is millions of characters long. Shorten it.");
  }
}

export function renderHtml(tokens: Token[]): string {
  return parser.renderer.render(tokens, parser.options, {});
}

export const escapeHtml: (text: string) => string = parser.utils.escapeHtml;
