import { extname } from "node:path";
import type { Token } from "markdown-it";
import { ceilings as limits } from "../../../../generated/docs-store/ceilings.js";
import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
import type { ReadLog } from "../page.js";
import { type OpenReference, type Reference, refusal, notIncluded, unfilled } from "../references/reference.js";
import { splitFrontMatter } from "./front-matter.js";
import { escapeHtml, parseMarkdown, renderHtml } from "./parser.js";
import { referenceOf } from "./references.js";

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
      this.#checkLimits(files.length);
      const { path, text } = this.#open(reference, from);
      this.#characters += text.length;
      this.#log.included.push(path);
      if (reference.kind === "code") {
        const info = reference.language || extname(path).slice(1);
        return [Object.assign(token, { type: "fence", info, content: text })];
      }
      if (files.includes(path)) throw refusal("It includes itself.");
      return this.fill(parseMarkdown(splitFrontMatter(text).body), [...files, path]);
    } catch (error) {
      this.#log.skipped.push(unfilled(reference, from, error));
      const notice = escapeHtml(notIncluded(reference.target));
      return [Object.assign(token, { type: "html_block", content: token.block ? `<p>${notice}</p>` : notice })];
    }
  }

  #checkLimits(depth: number): void {
    if (++this.#references > limits.pageReferences)
      throw refusal(`The page has over ${limits.pageReferences} references.`);
    if (depth > limits.includeDepth) throw refusal(`Includes nest over ${limits.includeDepth} deep.`);
    if (this.#characters > ceilings.markdownFile) {
      throw refusal(`The page already includes over ${ceilings.markdownFile} characters.`);
    }
  }
}
