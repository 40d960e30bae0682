import { DomUtils, parseDocument } from "htmlparser2";
import { SourceText } from "./compare.js";

const BLOCK_TAGS =
  "p|div|section|article|main|aside|header|footer|figure|figcaption|details|summary|dl|dt|dd|li|hr|br|center|caption|" +
  "colgroup|col|thead|tbody|tfoot|tr|td|th|ul|ol|table|pre|blockquote|h[1-6]|img|iframe|video|audio|source|picture";
const INLINE_TAGS =
  "a|abbr|b|big|cite|code|del|em|font|i|ins|kbd|mark|nobr|q|s|samp|small|span|strong|sub|sup|tt|u|var|wbr";
const LABEL = String.raw`\[(?<kept>(?:[^[\]]|\[[^[\]]*\])*)\]`;
const tag = (names: string) => new RegExp(`</?(?:${names}|${names.toUpperCase()}|Br)(?:\\s[^<>]*)?/?>`, "g");

/** What may be missing from a page of Markdown, outside its code. Each is replaced by its group `kept`, if it has one. */
const RULES: [name: string, pattern: RegExp, gap?: string][] = [
  ["comment", /<!--[^]*?-->/g],
  ["script, style or drawing", /<(script|style|svg)[\s>][^]*?<\/\1>/g],
  ["include or sample, filled in", /\[!(?:include|code)[^[\n]*\[.*?\]\(.*?\)\]?|^\s*:::code .*/gim],
  ["template tag", /^[ \t>]*(?:\{%(?:(?!%\}).)*%\}[ \t]*)+$/gm],
  ["heading's id", /\{ ?#[\w-]+ ?\}$/gm],
  ["MDX import", /^import\s[^"']*["'][^"'\n]+["'];?$/gm],
  ["contents list", /^[ \t]*[-*+] +\[[^\]]*\]\(#[^)]*\)[ \t]*$/gm],
  ["link's address", /^[ \t>]*\[(?!\^)[^\]\n]+\]:\s*\S+(?: +["'(].*)?[ \t]*$/gm],
  ["link's address", /<xref:(?<kept>[^>?]*)[^>]*>/g],
  ...[String.raw`\((?:[^()]|\([^()]*\))*\)`, String.raw`\[[^[\]]*\]`].flatMap((address) => [
    ["link's address", new RegExp(`!${LABEL}${address}`, "g")],
    ["link's address", new RegExp(LABEL + address, "g"), ""],
  ]),
  ["HTML tag", /<img\s[^<>]*?alt="(?<kept>[^"]*)"[^<>]*>/g],
  ["HTML tag", tag(BLOCK_TAGS)],
  ["HTML tag", tag(INLINE_TAGS), ""],
  ["list's number", /^[ \t>]*(?:[-*] +)?\d+[.)](?=\s)/gm],
];
const FRONT_MATTER = /^\s*(---|\+\+\+)[ \t]*\n(?:[^]*?\n)?\1[ \t]*(?:\n|$)/;
const FENCE = /^(?<prefix>[ \t>]*)(?:[-*+] +|\d+[.)] +)?(?<marks>`{3,}(?=[^`]*$)|~{3,})(?<info>.*)/;
const CODE_SPAN = /(?<![`\\])(`+)(?!`)((?:(?!\n\s*\n)[^])+?)(?<!`)\1(?!`)/g;
const PLACEHOLDER = /\uf8f0(\d+)\uf8f1/g;

/** Reads Markdown with patterns alone, so that it shares no fault with the parser. */
export function readMarkdownSource(markdown: string): SourceText {
  const source = new SourceText();
  const [frontMatter = ""] = FRONT_MATTER.exec(markdown) ?? [];
  source.drop("front matter", frontMatter);

  // Code is set aside, so that no rule applies to it, unless it lies within something that a rule drops whole.
  const code: { text: string; fenced: boolean }[] = [];
  const setAside = (text: string, fenced: boolean) => `\uf8f0${code.push({ text, fenced }) - 1}\uf8f1`;
  const restored = (text: string) => text.replace(PLACEHOLDER, (_, index) => code[index].text);
  let prose = withoutFences(markdown.slice(frontMatter.length), source, setAside);
  // The backtick in the id of a generic type opens no code span.
  prose = prose.replace(/(?<=xref:[^\s)>]*)`/g, ".");
  prose = prose.replace(CODE_SPAN, (_, _marks, text) => setAside(text, false));
  for (const [name, pattern, gap = " "] of RULES) {
    prose = prose.replace(pattern, (match, ...rest) => {
      const kept = rest.at(-1)?.kept ?? "";
      source.drop(name, restored(match.replace(kept, " ")));
      return gap + kept + gap;
    });
  }
  prose = prose.replace(/&#?\w+;?/g, (entity) => DomUtils.textContent(parseDocument(entity)));
  for (const [, index] of prose.matchAll(PLACEHOLDER)) if (code[index].fenced) source.code.push(code[index].text);
  source.text = restored(prose);
  return source;
}

function withoutFences(markdown: string, source: SourceText, setAside): string {
  let open: Record<string, string> | undefined;
  const lines = markdown.split("\n").map((line) => {
    const fence = FENCE.exec(line)?.groups;
    // A fence that is indented as a tab's content ends with that tab.
    if (open?.prefix.startsWith("    ") && /^\S/.test(line) && !fence) open = undefined;
    if (!open) {
      open = fence;
      source.drop("fence's options", fence?.info ?? "");
      return fence ? "" : line;
    }
    if (!fence?.marks.startsWith(open.marks) || fence.info.trim() || fence.prefix.length >= open.prefix.length + 4) {
      return setAside(open.prefix.includes(">") ? line.replace(/^[ \t>]*/, "") : line, true);
    }
    open = undefined;
    return "";
  });
  return lines.join("\n");
}
