import { ceilings } from "../../../../generated/discovery/ceilings.js";
import type { ListedMatch, ListMatchesArguments } from "../../../../generated/discovery/types.js";
import { readablePath } from "../../../../runtime/system/path-list.js";
import type { Pattern } from "../../../ripgrep/patterns.js";
import type { CellSearch, MatchSink } from "../../../workspace/match/search-scope.js";
import type { SearchRoot } from "../../../workspace/roots.js";
import type { CellCount } from "../cells.js";
import { excerptOf, type LineExcerpt } from "../excerpt.js";
import { DiscoveryFailure } from "../failure.js";
import { findWithheld } from "../withheld.js";
import { ContextReader } from "./context.js";

interface MatchedFile {
  path: string;
  roots: readonly SearchRoot[];
  /** By line number. With `filesOnly`, only each pattern's first line has its text. */
  lines: Map<number, LineExcerpt | undefined>;
  counts: Map<Pattern, number>;
}

type Options = Pick<ListMatchesArguments, "filesOnly" | "context">;

/** Collects every matching line of a search. */
export class MatchList {
  readonly #files = new Map<string, MatchedFile>();
  readonly #options: Options;
  #heldLines = 0;

  constructor(options: Options) {
    this.#options = options;
  }

  get totals(): { lines: number; files: number } {
    return {
      lines: [...this.#files.values()].reduce((total, { lines }) => total + lines.size, 0),
      files: this.#files.size,
    };
  }

  readonly add: MatchSink = (path, roots, pattern, lines) => {
    const file: MatchedFile = this.#files.get(path) ?? { path, roots, lines: new Map(), counts: new Map() };
    this.#files.set(path, file);
    file.counts.set(pattern, (file.counts.get(pattern) ?? 0) + lines.length);
    for (const line of lines) {
      const needsText = !this.#options.filesOnly || line === lines[0];
      if (needsText && ++this.#heldLines > ceilings.listedLines) return;
      const [earlier, excerpt] = [
        file.lines.get(line.number),
        needsText ? excerptOf(line, ceilings.listedText) : undefined,
      ];
      // Patterns arrive in no fixed order, so the leftmost match stands for the line.
      if (!earlier || (excerpt && excerpt.column < earlier.column)) file.lines.set(line.number, excerpt);
    }
  };

  countOf({ pattern, root }: CellSearch): CellCount {
    let matchCount = 0;
    for (const { roots, counts } of this.#files.values())
      if (roots.includes(root)) matchCount += counts.get(pattern) ?? 0;
    return { matchCount, isCapped: false };
  }

  /** By path, then by line. */
  async rows(workspace: string): Promise<ListedMatch[]> {
    if (this.#heldLines > ceilings.listedLines) {
      const message = `Over ${ceilings.listedLines} lines match. Use a longer pattern, or narrow the roots.`;
      throw new DiscoveryFailure("too_many_matches", message);
    }
    const { filesOnly, context } = this.#options;
    const reader = new ContextReader(workspace, context);
    const withheldPaths = await findWithheld(workspace, this.#files.values());
    return [...this.#files.keys()].sort().flatMap((name) => {
      const { lines } = this.#files.get(name) as MatchedFile;
      const excerpts = [...lines.values()].filter((excerpt) => excerpt !== undefined).sort((a, b) => a.line - b.line);
      const [path, lineCount] = [readablePath(name), filesOnly ? lines.size : undefined];
      const withheld = withheldPaths.has(name);
      return excerpts.slice(0, filesOnly ? 1 : undefined).map(({ line, column, text, textTruncated }): ListedMatch => {
        if (withheld) return { path, line, text: "", lineCount, withheld };
        const row: ListedMatch = { path, line, column, text, textTruncated, lineCount };
        return context > 0 && !filesOnly ? reader.withContext(row, name) : row;
      });
    });
  }
}
