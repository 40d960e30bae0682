import { extname } from "node:path";
import type { Token } from "markdown-it";
import { ceilings as store } from "../../../../generated/docs-store/ceilings.js";
import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
import { DocsFailure } from "../failure.js";
import type { ReadLog } from "../page.js";
import { NotUtf8 } from "../skipped.js";
import { codeSample } from "./code-sample.js";
import { splitFrontMatter } from "./front-matter.js";
import { escapeHtml, parseMarkdown, renderHtml } from "./parser.js";
import { type Reference, referenceOf } from "./references.js";

/** Finds and reads the file that a reference in the file `from` names, or throws a `DocsFailure` that says why not. */
export type OpenReference = (reference: Reference, from: string) => { path: string; text: string; isUtf8: boolean };

/** Fills in one page's includes and code samples. One that cannot be filled is named in the page and in the log. */
export class ReferenceFiller {
  readonly #open: OpenReference;
  readonly #log: ReadLog;
  #references = 0;
  #characters = 0;

  constructor(open: OpenReference, log: ReadLog) {
    this.#open = open;
    this.#log = log;
  }

  /** `files` are the page's own and each included one down to that of `tokens`. */
  fill(tokens: Token[], files: string[]): Token[] {
    return tokens.flatMap((token) => {
      if (token.children) token.children = this.fill(token.children, files);
      const reference = referenceOf(token);
      if (!reference) return [token];
      const filled = this.#contentOf(reference, token, files);
      if (token.block) return filled;
      const isOneParagraph = filled.length === 3 && filled[0]?.type === "paragraph_open";
      const content = renderHtml(isOneParagraph ? filled.slice(1, 2) : filled);
      return [Object.assign(token, { type: "html_inline", content })];
    });
  }

  #contentOf(reference: Reference, token: Token, files: string[]): Token[] {
    const from = files.at(-1) ?? "";
    try {
      if (++this.#references > store.pageReferences) refuse(`The page has over ${store.pageReferences} references.`);
      const { path, text, isUtf8 } = this.#open(reference, from);
      const content = reference.kind === "code" ? codeSample(text, reference) : splitFrontMatter(text).body;
      // A source file in another encoding often differs only in the copyright sign above the sample.
      if (!isUtf8 && /[\0\ufffd]/.test(content)) throw new NotUtf8(path);
      this.#characters += content.length;
      if (this.#characters > ceilings.markdownFile)
        refuse(`The page includes over ${ceilings.markdownFile} characters.`);
      this.#log.included.push(path);
      if (reference.kind === "code") {
        return [Object.assign(token, { type: "fence", info: reference.language || extname(path).slice(1), content })];
      }
      if (files.includes(path)) refuse("It includes itself.");
      if (files.length > store.includeDepth) refuse(`Includes nest over ${store.includeDepth} deep.`);
      return this.fill(parseMarkdown(content), [...files, path]);
    } catch (error) {
      if (!(error instanceof DocsFailure)) throw error;
      this.#log.skipped.push({ source: from, cause: "reference", reason: `${reference.target}: ${error.message}` });
      const notice = escapeHtml(`[Not included: ${reference.target}]`);
      return [Object.assign(token, { type: "html_block", content: token.block ? `<p>${notice}</p>` : notice })];
    }
  }
}

function refuse(reason: string): never {
  throw new DocsFailure("source_invalid", reason);
}
