import { ceilings } from "../../../../generated/discovery/ceilings.js";
import type { Pattern } from "../../../ripgrep/patterns.js";
import type { Outcome, Runner } from "../../../ripgrep/runner.js";
import { type MatchedLine, weightOf } from "../../../ripgrep/stream.js";

const NEWLINE = Buffer.from("\n");

/** Matches nothing, but takes the regex past the size up to which ripgrep builds a full DFA: 25 ms for one `\w`. */
const BALLAST = "--regexp=x{1000}^x";

/** The lines that one pattern matches. */
class Claims {
  /** Where in each line, in bytes. */
  readonly offsets = new Map<MatchedLine, number>();
  /** Set if the pattern could not be tested against every line. */
  trouble: Outcome | undefined;
  #weight = 0;

  get isCommon(): boolean {
    return this.#weight > ceilings.commonLines;
  }

  add(line: MatchedLine, offset: number): void {
    this.offsets.set(line, offset);
    this.#weight += weightOf(line);
  }
}

/** Works out which patterns match the lines that their union found, since ripgrep does not say. */
export class Attribution {
  readonly #claims: Map<Pattern, Claims>;
  readonly #regexes: Pattern[];
  readonly #lines: MatchedLine[] = [];
  #unclaimedWeight = 0;

  constructor(patterns: readonly Pattern[]) {
    this.#claims = new Map(patterns.map((pattern) => [pattern, new Claims()]));
    this.#regexes = patterns.length > 1 ? patterns.filter((pattern) => !pattern.literal) : [];
  }

  /** Some pattern is common: a literal, or one of the regexes, which share more lines than they otherwise could. */
  get isFlooded(): boolean {
    const regexRoom = ceilings.commonLines * Math.max(1, this.#regexes.length);
    return this.#unclaimedWeight > regexRoom || [...this.#claims.values()].some((claims) => claims.isCommon);
  }

  of(pattern: Pattern): Claims {
    return this.#claims.get(pattern) as Claims;
  }

  /** Takes a line of the union, and tests the literals on it. */
  add(line: MatchedLine): void {
    let claimed = false;
    for (const [{ literal }, claims] of this.#claims) {
      const offset = this.#claims.size === 1 ? line.offset : literal && findLiteral(literal, line);
      if (offset === undefined) continue;
      claims.add(line, offset);
      claimed = true;
    }
    if (!claimed) this.#unclaimedWeight += weightOf(line);
    this.#lines.push(line);
  }

  /** Runs each regex alone over the lines' bytes. That also shows whether it is valid: `)bar` can mend `foo(`. */
  async testRegexes(runner: Runner, cwd: string): Promise<void> {
    if (this.#regexes.length === 0) return;
    const subject = joinLines(this.#lines);
    await Promise.all(
      this.#regexes.map(async (pattern) => {
        const claims = this.of(pattern);
        const outcome = await runner.search({
          patterns: [pattern],
          flags: ["--text", "--encoding=none", BALLAST],
          cwd,
          subject,
          onFile: ({ lines }) => {
            for (const { number, offset } of lines) {
              const line = this.#lines[number - 1];
              if (line) claims.add(line, offset);
            }
          },
        });
        if (outcome.ending !== "complete") claims.trouble = outcome;
      }),
    );
  }
}

function findLiteral(literal: RegExp, line: MatchedLine): number | undefined {
  const found = literal.exec(line.text);
  if (!found) return undefined;
  const offset = line.bytes ? line.bytes.indexOf(found[0]) : Buffer.byteLength(line.text.slice(0, found.index));
  return offset < 0 ? undefined : offset;
}

function joinLines(lines: readonly MatchedLine[]): Buffer {
  return Buffer.concat(
    lines.flatMap(({ text, bytes = Buffer.from(text) }) => (text.endsWith("\n") ? [bytes] : [bytes, NEWLINE])),
  );
}
