import MarkdownIt, { type Token } from "markdown-it";
import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
import { DocsFailure } from "../failure.js";

/** Any other name in angle brackets is prose, as in `<Gamepad>/leftStick` or `List<T>`. */
const HTML_TAGS =
  "a abbr b br center code del details div em font i iframe img kbd li mark nobr ol p picture pre s small source span " +
  "strike strong sub summary sup table tbody td th thead tr tt u ul video";
const HTML_TAG = new RegExp(`^(?:<!--|</?(?:${HTML_TAGS.replaceAll(" ", "|")})[\\s/>])`);
const UPPER_CASE_BREAK = /^<br\s*\/?>$/i;
const LINK_TO_HEADING = /^\[[^\]]*\]\(#[^)]*\)$/;

const parser = MarkdownIt({ html: true, maxNesting: ceilings.markupNesting });
parser.renderer.rules.html_inline = (tokens, index) => {
  const tag = tokens[index]?.content ?? "";
  return HTML_TAG.test(tag) || UPPER_CASE_BREAK.test(tag) ? tag : parser.utils.escapeHtml(tag);
};

export function parseMarkdown(text: string): Token[] {
  const tokens = parser.parse(text, {});
  // At its limit the parser drops what lies deeper without a word.
  if (tokens.some(({ level }) => level >= ceilings.markupNesting - 1)) {
    throw new DocsFailure("source_too_large", `The Markdown nests ${ceilings.markupNesting} levels deep. Flatten it.`);
  }
  return tokens;
}

export function markdownToHtml(text: string): string {
  return parser.renderer.render(withoutContentsLists(parseMarkdown(text)), parser.options, {});
}

/** A list of links to the page's own headings says nothing that the headings don't, and would match every query on them. */
function withoutContentsLists(tokens: Token[]): Token[] {
  const blocks: Token[][] = [];
  for (const token of tokens) {
    if (token.level === 0 && token.nesting >= 0) blocks.push([]);
    blocks.at(-1)?.push(token);
  }
  const isContents = (block: Token[]): boolean =>
    block[0]?.type === "bullet_list_open" && block.every(({ content }) => !content || LINK_TO_HEADING.test(content));
  return blocks.filter((block) => !isContents(block)).flat();
}
