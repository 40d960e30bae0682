import { ceilings } from "../../../generated/workspace/ceilings.js";
import { isWholeWord } from "../../../runtime/text/words.js";
import type { MatchedLine } from "../../ripgrep/stream.js";
import { ASCII, escaped, leavesOf, pathsThrough, sourceOf, UNICODE } from "./javascript-regex.js";
import type { RegexNode } from "./regex-syntax.js";
import { anyOfTexts, requiredText } from "./required-text.js";

const NOT_ASCII = /[^\0-\x7f]/;

/** Matches lines as ripgrep does, with JavaScript's regexes, where those cannot stall. */
export class LineMatcher {
  readonly #node: RegexNode;
  readonly #flags: string;
  /** Every matching line holds one of these. */
  readonly #texts: string[];
  /** The pattern has no class, assertion or repetition. */
  readonly #isPlain: boolean;
  /** Spares compiling a regex, which takes longer than most searches. */
  readonly #exactText: string | undefined;
  #anyText: RegExp | undefined;
  #forAscii: RegExp | undefined;
  #forUnicode: RegExp | undefined;
  /** Lines up to this length are known to be matched in time. */
  #safeLength = 0;

  /** Undefined if JavaScript cannot say the same, or if no text leads to the lines to try. */
  static for(node: RegexNode): LineMatcher | undefined {
    const leaves = leavesOf(node);
    const cases = new Set(leaves.flatMap((leaf) => ("ignoreCase" in leaf ? leaf.ignoreCase : [])));
    const texts = anyOfTexts(requiredText(node));
    if (!texts || cases.size > 1 || leaves.some(({ kind }) => kind === "opaque")) return undefined;
    return new LineMatcher(
      node,
      texts,
      leaves.every(({ kind }) => kind === "character"),
      cases.has(true),
    );
  }

  private constructor(node: RegexNode, texts: string[], isPlain: boolean, ignoreCase: boolean) {
    this.#node = node;
    this.#texts = texts;
    this.#isPlain = isPlain;
    this.#flags = ignoreCase ? "giu" : "gu";
    this.#exactText = texts.length === 1 && !ignoreCase ? texts[0] : undefined;
    if (isPlain && pathsThrough(node, 0) === 1) this.#safeLength = Infinity;
  }

  /**
   * The matching lines of `text`, whose first line has the number `firstLine`. Undefined leaves them to ripgrep, as
   * happens after `deadline`, a time by `performance.now`.
   */
  match(text: string, firstLine: number, deadline = Infinity): MatchedLine[] | undefined {
    const lines: MatchedLine[] = [];
    let number = firstLine;
    for (let start = 0, at = this.#nextText(text, 0); at !== -1; at = this.#nextText(text, start)) {
      let end = text.indexOf("\n", start) + 1;
      for (; end > 0 && end <= at; end = text.indexOf("\n", start) + 1) {
        start = end;
        number++;
      }
      end ||= text.length;
      const line = text.slice(start, end);
      const body = this.#isPlain
        ? line
        : line.slice(0, line.endsWith("\r\n") ? -2 : line.endsWith("\n") ? -1 : undefined);
      if (!this.#canDecide(body, deadline)) return undefined;
      const found = this.#bestMatch(body);
      if (found) lines.push({ number, text: line, start: found[0], end: found[1] });
      start = end;
      number++;
    }
    return lines;
  }

  #nextText(text: string, from: number): number {
    if (this.#exactText) return text.indexOf(this.#exactText, from);
    this.#anyText ??= new RegExp(this.#texts.map(escaped).join("|"), this.#flags);
    this.#anyText.lastIndex = from;
    return this.#anyText.exec(text)?.index ?? -1;
  }

  #canDecide(line: string, deadline: number): boolean {
    // ripgrep counts bytes that are not UTF-8 otherwise, and its classes and anchors treat a lone CR apart.
    if (line.includes("\ufffd") || (!this.#isPlain && line.includes("\r"))) return false;
    if (this.#safeLength === Infinity) return true;
    if (line.length > this.#safeLength) {
      if (line.length * pathsThrough(this.#node, line.length) > ceilings.matchSteps) return false;
      this.#safeLength = line.length;
    }
    return performance.now() < deadline;
  }

  #bestMatch(line: string): [start: number, end: number] | undefined {
    let first: [number, number] | undefined;
    for (let from = 0, compared = 0; compared < ceilings.comparedMatches; compared++) {
      const found = this.#nextMatch(line, from);
      if (!found) break;
      if (isWholeWord(line, found[0], found[1])) return found;
      first ??= found;
      from = found[1];
    }
    return first;
  }

  #nextMatch(line: string, from: number): [start: number, end: number] | undefined {
    if (this.#safeLength === Infinity) {
      const start = this.#nextText(line, from);
      return start === -1 ? undefined : [start, this.#anyText?.lastIndex ?? start + (this.#exactText as string).length];
    }
    const regex = NOT_ASCII.test(line)
      ? (this.#forUnicode ??= new RegExp(sourceOf(this.#node, UNICODE), this.#flags))
      : (this.#forAscii ??= new RegExp(sourceOf(this.#node, ASCII), this.#flags));
    regex.lastIndex = from;
    const found = regex.exec(line);
    return found ? [found.index, regex.lastIndex] : undefined;
  }
}
