import { unescape } from "node:querystring";
import type { MarkdownIt, StateBlock, StateInline, Token } from "markdown-it";
import type { Reference } from "../references/reference.js";
import { INTERRUPTING, markupAt } from "./block-rule.js";

const TOKEN = "file_reference";
/** DocFX: `[!include[label](path "title")]` and `[!code-cs[label](path#region)]`. */
const DOCFX =
  /\[!(include|code)(?:-([\w#+-]*))? *\[(?:[^[\]\n]|\[[^[\]\n]*\])*\] *\(((?:[^()\n]|\([^()\n]*\))+)\)(?: *\])?/iy;
const TITLE = /\s(?:"[^"]*"|'[^']*')$/;
const GITBOOK = /^\{%-? *include(?:_relative)? +["']?([^"'\s]+)["']? *-?%\}$/;
const LEARN = /^:::code\s.*:::$/;

/** Turns references into tokens, so that one which is only shown, in code, stays as it is. */
export function references(parser: MarkdownIt): void {
  parser.block.ruler.after("fence", TOKEN, referenceLine, INTERRUPTING);
  parser.inline.ruler.before("link", TOKEN, inlineReference);
}

export function referenceOf({ type, meta }: Token): Reference | undefined {
  return type === TOKEN ? (meta?.reference as Reference) : undefined;
}

function referenceLine(state: StateBlock, line: number, _endLine: number, silent: boolean): boolean {
  const reference = wholeLineReference(markupAt(state, line).trimEnd());
  if (!reference || silent) return reference !== undefined;
  state.push(TOKEN, "", 0).meta = { reference };
  state.line = line + 1;
  return true;
}

function inlineReference(state: StateInline, silent: boolean): boolean {
  const found = docfxReference(state.src, state.pos);
  if (!found || found.end > state.posMax) return false;
  if (!silent && insideHtmlCode(state.tokens)) return false;
  if (!silent) state.push(TOKEN, "", 0).meta = { reference: found.reference };
  state.pos = found.end;
  return true;
}

function insideHtmlCode(before: Token[]): boolean {
  const tag = before.findLast(({ type }) => type === "html_inline" || type === TOKEN);
  return /^<(?:code|pre)\b/i.test(tag?.content ?? "");
}

function wholeLineReference(line: string): Reference | undefined {
  const included = GITBOOK.exec(line)?.[1];
  if (included) return { kind: "include", target: included, path: included };
  if (LEARN.test(line)) {
    const value = (name: string): string | undefined => new RegExp(`\\s${name}="([^"]*)"`).exec(line)?.[1];
    const [path = "", language, fragment, range] = ["source", "language", "id", "range"].map(value);
    return { kind: "code", target: fragment ? `${path}#${fragment}` : path, path, language, fragment, range };
  }
  const found = docfxReference(line, 0);
  return found?.end === line.length ? found.reference : undefined;
}

function docfxReference(text: string, start: number): { reference: Reference; end: number } | undefined {
  DOCFX.lastIndex = start;
  const [, keyword, language, written = ""] = DOCFX.exec(text) ?? [];
  if (!keyword) return undefined;
  const target = written
    .trim()
    .replace(TITLE, "")
    .trim()
    .replace(/^<(.*)>$/, "$1");
  const query = new URLSearchParams(/\?([^#]*)/.exec(target)?.[1]);
  const [first, last] = [query.get("start"), query.get("end")];
  const reference: Reference = {
    kind: keyword.toLowerCase() === "code" ? "code" : "include",
    target,
    path: unescape(target.replace(/[#?].*/, "")),
    language,
    fragment: query.get("name") ?? (unescape(/#([^?]*)/.exec(target)?.[1] ?? "") || undefined),
    range: query.get("range") ?? (first || last ? `${first ?? 1}-${last ?? ""}` : undefined),
  };
  return { reference, end: DOCFX.lastIndex };
}
