import type { MarkdownIt, StateBlock, StateCore, StateInline } from "markdown-it";
import { endOf, ForwardSearch } from "../html/forward-search.js";
import { BLOCKS } from "../html/tree.js";
import { INTERRUPTING, indentOf, lineAt, markupAt, startOf } from "./block-rule.js";

const TABLE_PARTS = ["thead", "tbody", "tfoot", "colgroup", "col"];
const INLINE =
  "a abbr audio b big br cite code del em font i iframe img ins kbd mark nobr picture q s samp small source span " +
  "strike strong sub sup tt u var video wbr";
const FORMATTING = new Set([...BLOCKS, ...TABLE_PARTS, ...INLINE.split(" ")]);
/** These are markup even if they have no attributes and nothing closes them. */
const ALWAYS_MARKUP = new Set([..."br wbr hr p div ul ol li dl dt dd table tr td th".split(" "), ...TABLE_PARTS]);

const NOT_SELF_CLOSING = String.raw`(?=[\s>]|$)(?![^<>]*/>)`;
const TEXTLESS = String.raw`<!--(?:(?!<!--)[^])*?-->|<(script|style|svg)${NOT_SELF_CLOSING}(?:(?!<\1[\s>])[^])*?</\1\s*>`;
const ATTRIBUTE = String.raw`\s+[\w:@.-]+(?:\s*=\s*(?:(?:"[^"<]*"|'[^'<]*')[,;]?|[^\s"'<>]+))?`;
const TAG = String.raw`</?([A-Za-z][A-Za-z\d]*)((?:${ATTRIBUTE})*)\s*/?>`;
const MARKUP = new RegExp(`${TEXTLESS}|${TAG}|<`, "g");
const TEXTLESS_HERE = new RegExp(TEXTLESS, "y");
const OPENS_LINE = /^<\/?([A-Za-z][A-Za-z\d]*)(?=[\s/>]|$)/;
/** Starts text in which neither a blank line nor Markdown ends the HTML. */
const VERBATIM = new RegExp(`<!--|<(pre|PRE|script|style|svg)${NOT_SELF_CLOSING}`, "g");
const FENCE = "\\n[ \\t>]*(?:```|~~~)";
const MARKDOWN_LINE = /^(?:#{1,6}\s|```|~~~|\{%|\[!(?:code|include))/i;
/** Authors go on in Markdown after these, with or without a blank line. */
const BEFORE_MARKDOWN = /(?:<\/(?:summary|details|table|div|p|[ou]l|h\d)|<(?:details|div)(?:\s[^<>]*)?)>\s*$/;
const REFERENCE = /\[!(?:code|include)/i;

const searches = new WeakMap<StateBlock, ForwardSearch>();

/**
 * Takes only formatting tags for HTML. Any other name in angle brackets is text: `List<T>`, `<Gamepad>/leftStick`, or
 * a UXML or MDX element. In CommonMark such a tag hides itself, and some hide the rest of the page.
 */
export function rawHtml(parser: MarkdownIt): void {
  parser.block.ruler.at("html_block", htmlBlock, INTERRUPTING);
  parser.inline.ruler.before("html_inline", "textless_html", skipTextless);
  parser.core.ruler.push("escape_other_tags", escapeOtherTags);
}

/** Unlike CommonMark's, this block also ends at a heading or a fence, and goes past blank lines in any `pre`. */
function htmlBlock(state: StateBlock, startLine: number, endLine: number, silent: boolean): boolean {
  const first = markupAt(state, startLine);
  if (!first.startsWith("<")) return false;
  const name = htmlName(OPENS_LINE.exec(first)?.[1] ?? "");
  const endsWithItself = first.search(VERBATIM) === 0;
  const verbatimEnd = lastLineOfVerbatim(state, startLine, endLine);
  if (endsWithItself ? verbatimEnd === undefined : !BLOCKS.has(name) && !TABLE_PARTS.includes(name)) return false;
  if (silent) return true;

  let line = (verbatimEnd ?? startLine) + 1;
  while (!endsWithItself && line < endLine && !state.isEmpty(line) && indentOf(state, line) >= 0) {
    const text = markupAt(state, line);
    if (MARKDOWN_LINE.test(text) || (/^[^<]/.test(text) && BEFORE_MARKDOWN.test(lineAt(state, line - 1)))) break;
    line = (lastLineOfVerbatim(state, line, endLine) ?? line) + 1;
  }
  const content = state.getLines(startLine, line, state.blkIndent, true);
  const holdsReference = REFERENCE.test(content) && !/<(?:pre|code)\b/i.test(content);
  Object.assign(state.push(holdsReference ? "inline" : "html_block", "", 0), { content, children: [] });
  state.line = line;
  return true;
}

/** The line that closes the comments, scripts and `pre` elements which `line` opens. Undefined if none is closed. */
function lastLineOfVerbatim(state: StateBlock, line: number, endLine: number): number | undefined {
  const search = searches.get(state) ?? new ForwardSearch(state.src);
  searches.set(state, search);
  let end = -1;
  for (const { index, 1: name } of lineAt(state, line).matchAll(VERBATIM)) {
    const start = startOf(state, line) + index;
    if (start < end) continue;
    const found = search.next(endOf(name), start);
    // An end that lies beyond a fence, or beyond a second opening, belongs to that.
    const limits = [
      state.eMarks[endLine - 1] ?? 0,
      name ? search.next(FENCE, start) : Infinity,
      name?.toLowerCase() === "pre" ? Infinity : search.next(name ? `<${name}[\\s>]` : "<!--", start + 1),
    ];
    if (found < Math.min(...limits)) end = found;
  }
  if (end < 0) return undefined;
  let last = line;
  while ((state.eMarks[last] ?? Infinity) < end) last++;
  return last;
}

function skipTextless(state: StateInline): boolean {
  TEXTLESS_HERE.lastIndex = state.pos;
  if (!TEXTLESS_HERE.test(state.src) || TEXTLESS_HERE.lastIndex > state.posMax) return false;
  state.pos = TEXTLESS_HERE.lastIndex;
  return true;
}

function escapeOtherTags({ src, tokens }: StateCore): void {
  const closed = new Set(Array.from(src.matchAll(/<\/([a-z\d]+)/gi), ([, name = ""]) => htmlName(name)));
  for (const token of tokens.flatMap((block) => [block, ...(block.children ?? [])])) {
    if (token.type.startsWith("html_")) token.content = withFormattingOnly(token.content, closed);
  }
}

/** `closed` has the names that the document closes somewhere. */
function withFormattingOnly(html: string, closed: Set<string>): string {
  let inCode = false;
  return html.replace(MARKUP, (markup: string, textless?: string, written = "", attributes = "") => {
    const escaped = markup.replaceAll("<", "&lt;");
    if (textless || markup.startsWith("<!--")) return inCode ? escaped : "";
    const name = htmlName(written);
    // A bare tag that nothing closes is a placeholder, as in "copy <source> to <target>".
    const isMarkup = attributes.includes("=") || closed.has(name) || ALWAYS_MARKUP.has(name);
    if (!FORMATTING.has(name) || !isMarkup) return escaped;
    if (name === "pre") inCode = !markup.startsWith("</");
    return name === "iframe" ? " " : markup;
  });
}

/** `TABLE` is old HTML, but `Table` is a component and `B` a type parameter. */
function htmlName(written: string): string {
  const isUpperCase = written.length > 1 && written === written.toUpperCase();
  return isUpperCase || written === "Br" ? written.toLowerCase() : written;
}
