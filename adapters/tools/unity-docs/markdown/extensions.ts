import type { MarkdownIt, StateBlock, StateCore } from "markdown-it";
import { INTERRUPTING, indentOf, lineAt, markupAt, pushInline } from "./block-rule.js";

const TEMPLATE_TAGS = /^(?:\{%(?:(?!%\}).)*%\}\s*)+$/;
/** An argument that only says how the content looks. */
const STYLE_ARGUMENT = /^(?:style|type|overflow|lineNumbers|fullWidth|expandable|width|height|icon|class)$/;
const ARGUMENT = /\b(\w+)=(?:"([^"]*)"|'([^']*)')/g;
const HIGHLIGHT = /^\{%-?\s*(?:highlight|codeblock)\s+(?:lang:)?([\w#+-]*)/;
const END_OF_HIGHLIGHT = /^\{%-?\s*end(?:highlight|codeblock)\b/;
const ADMONITION = /^(?:!!!|\?\?\?\+?|===\+?) +(?=[\w"])/;
const CONTAINER = /^:{3,}(?!:)/;
const FENCE_TITLE = /\b(?:title|filename)=["']([^"']+)|\s\[([^[\]]+)\]/;
const HEADING_ID = /\{ ?#[\w-]+ ?\}$/;
const FOOTNOTE = /^\[\^[^\]]+\]:/;

/** What documentation sites add to Markdown. Each works on the parser's blocks or tokens, so none can match in code. */
export function siteExtensions(parser: MarkdownIt): void {
  parser.block.ruler.after("fence", "template_tags", templateTags, INTERRUPTING);
  parser.block.ruler.after("fence", "admonition", admonition, INTERRUPTING);
  parser.block.ruler.after("fence", "container", container, INTERRUPTING);
  parser.block.ruler.before("reference", "footnote", footnote, INTERRUPTING);
  parser.core.ruler.after("block", "heading_ids", removeHeadingIds);
  parser.core.ruler.push("cross_references", nameCrossReferences);
  parser.core.ruler.push("fence_titles", showFenceTitles);
}

/** A line of GitBook's or Jekyll's `{% tags %}` leaves only what its arguments say, such as the title of a tab. */
function templateTags(state: StateBlock, startLine: number, endLine: number, silent: boolean): boolean {
  const tags = markupAt(state, startLine);
  if (!TEMPLATE_TAGS.test(tags)) return false;
  if (silent) return true;
  state.line = startLine + 1;
  const said = Array.from(tags.matchAll(ARGUMENT), ([, name = "", double, single]) =>
    STYLE_ARGUMENT.test(name) ? "" : (double ?? single),
  ).filter(Boolean);
  if (said.length > 0) pushInline(state, "paragraph", "p", said.join(" "));

  const info = HIGHLIGHT.exec(tags)?.[1];
  if (info === undefined) return true;
  let end = state.line;
  while (end < endLine && !END_OF_HIGHLIGHT.test(lineAt(state, end))) end++;
  const content = state.getLines(state.line, end, state.sCount[startLine] ?? 0, true);
  Object.assign(state.push("fence", "code", 0), { info, content });
  state.line = Math.min(end + 1, endLine);
  return true;
}

/** MkDocs indents the content of `!!! note` and `=== "Tab"`, which would make all of it code. */
function admonition(state: StateBlock, startLine: number, endLine: number, silent: boolean): boolean {
  const opening = markupAt(state, startLine);
  if (!ADMONITION.test(opening)) return false;
  if (silent) return true;
  const { blkIndent } = state;
  state.push("admonition_open", "div", 1);
  pushInline(state, "paragraph", "p", labelOf(opening.replace(ADMONITION, "")));
  state.line = startLine + 1;
  state.blkIndent += indentOf(state, startLine) + 4;
  state.md.block.tokenize(state, state.line, endLine);
  state.blkIndent = blkIndent;
  state.push("admonition_close", "div", -1);
  return true;
}

/** The lines around `:::tip Title`, as Docusaurus and VitePress write it, leave only their words. */
function container(state: StateBlock, line: number, _endLine: number, silent: boolean): boolean {
  const text = markupAt(state, line);
  if (!CONTAINER.test(text)) return false;
  return silent || takeLine(state, line, labelOf(text.replace(CONTAINER, "")));
}

/** A footnote of one word would be taken for the definition of a link, and dropped. */
function footnote(state: StateBlock, line: number, _endLine: number, silent: boolean): boolean {
  const text = markupAt(state, line);
  return FOOTNOTE.test(text) && (silent || takeLine(state, line, text));
}

function removeHeadingIds({ tokens }: StateCore): void {
  for (const [index, token] of tokens.entries()) {
    if (tokens[index - 1]?.type === "heading_open") token.content = token.content.replace(HEADING_ID, "");
  }
}

/** DocFX shows `<xref:Type.Member>` and `[](xref:Type.Member)` as the name that they refer to. */
function nameCrossReferences({ tokens, md, Token }: StateCore): void {
  for (const inline of tokens) {
    if (!inline.content.includes("xref:")) continue;
    inline.children = (inline.children ?? []).flatMap((token, index, all) => {
      const previous = all[index - 1];
      const address = previous?.type === "link_open" ? String(previous.attrGet("href")) : "";
      if (!address.startsWith("xref:") || (token.type !== "link_close" && previous?.info !== "auto")) return [token];
      const content = md.normalizeLinkText(address).replace(/^xref:|\*?(?:\?.*)?$/g, "");
      const name = Object.assign(new Token("text", "", 0), { content });
      return token.type === "link_close" ? [name, token] : [name];
    });
  }
}

/** The file's name or the tab's label that follows a fence's language goes above the code. */
function showFenceTitles(state: StateCore): void {
  state.tokens = state.tokens.flatMap((token) => {
    const [, title, label = title] = (token.type === "fence" && FENCE_TITLE.exec(token.info)) || [];
    if (!label) return [token];
    const content = `<p>${state.md.utils.escapeHtml(label)}</p>`;
    return [Object.assign(new state.Token("html_block", "", 0), { content }), token];
  });
}

/** `note "Mind the gap"` and `note[Mind the gap]` become `note: Mind the gap`. */
function labelOf(opening: string): string {
  const [, kind, title = ""] = /^([\w-]*)\s*(.*)/.exec(opening.trim()) ?? [];
  return [kind, title.replace(/^["[](.*)["\]]$/, "$1")].filter(Boolean).join(": ");
}

function takeLine(state: StateBlock, line: number, paragraph: string): true {
  pushInline(state, "paragraph", "p", paragraph);
  state.line = line + 1;
  return true;
}
