import { ceilings } from "../../../../generated/discovery/ceilings.js";
import { isWholeWord } from "../../../../runtime/text/words.js";
import type { Pattern } from "../../../ripgrep/patterns.js";
import type { ClassifiedLine, LineRole } from "../../../workspace/line-kind.js";
import type { MatchSink } from "../../../workspace/match/search-scope.js";
import type { SearchRoot } from "../../../workspace/roots.js";
import { detached, excerptOf, type LineExcerpt } from "../excerpt.js";
import { type FileKind, fileKindOf } from "./file-kind.js";
import { bestPossibleRank, looksLikeDefinition, type MatchFacts, mayBeDefinition } from "./line-rank.js";

export interface Match extends MatchFacts {
  excerpt: LineExcerpt;
  line: number;
  /** Where the match ends in its line, and its text. */
  end: number;
  matched: string;
  /** Lower is better. Until the file is outlined, it is the best that the line could earn. */
  rank: number;
  role: LineRole | undefined;
}

/** One pattern in one file. */
export interface Hits {
  /** Every matching line. */
  numbers: number[];
  /** Those that could be shown. */
  matches: Match[];
  /** How many of them are held of each kind. */
  held: { definitions: number; wholeWords: number; parts: number };
}

export interface FoundFile {
  path: string;
  kind: FileKind;
  roots: readonly SearchRoot[];
  hits: Map<Pattern, Hits>;
}

/** Collects a search's matches. It counts every line, and holds only so many of each file. */
export class Findings {
  readonly files = new Map<string, FoundFile>();
  readonly #excerptLength: number;

  constructor(excerptLength: number) {
    this.#excerptLength = excerptLength;
  }

  readonly add: MatchSink = (path, roots, pattern, lines) => {
    const file = this.files.get(path) ?? { path, kind: fileKindOf(path), roots, hits: new Map() };
    const hits: Hits = file.hits.get(pattern) ?? {
      numbers: [],
      matches: [],
      held: { definitions: 0, wholeWords: 0, parts: 0 },
    };
    this.files.set(path, file);
    file.hits.set(pattern, hits);
    for (const line of lines) {
      hits.numbers.push(line.number);
      this.#hold(line, pattern, file.kind, hits);
    }
  };

  #hold(line: ClassifiedLine, { query }: Pattern, kind: FileKind, { matches, held }: Hits): void {
    const { number, text, start, end } = line;
    const wholeWord = isWholeWord(text, start, end);
    const hasRoom = held.definitions < ceilings.heldDefinitions;
    const mayDefine = hasRoom && kind.canOutline && mayBeDefinition(line);
    const looksDefined = hasRoom && !kind.canOutline && kind.role === "implementation" && looksLikeDefinition(line);
    if (mayDefine || looksDefined) held.definitions++;
    else if (held[wholeWord ? "wholeWords" : "parts"]++ >= ceilings.heldLines) return;

    const matched = detached(text.slice(start, Math.min(end, start + this.#excerptLength)));
    const { role, skipped = 0 } = line;
    const match: Match = {
      excerpt: excerptOf(line, this.#excerptLength),
      line: number,
      start: skipped + start,
      end: skipped + end,
      matched,
      wholeWord,
      exactCase: query.mode === "regex" || matched === query.pattern,
      looksDefined,
      rank: 0,
      role,
    };
    match.rank = bestPossibleRank(match, kind, mayDefine);
    matches.push(match);
  }
}

/** The lines that hold any pattern. */
export function countLines({ hits }: FoundFile): number {
  const lists = [...hits.values()].map(({ numbers }) => numbers);
  return lists.length === 1 ? (lists[0] as number[]).length : new Set(lists.flat()).size;
}
