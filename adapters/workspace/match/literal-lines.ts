import { isWholeWord } from "../../../runtime/text/words.js";
import type { MatchedLine } from "../../ripgrep/stream.js";

/** The lines of `text` that hold a literal, as ripgrep would report them. `literal` has the global flag. */
export function findLiteralLines(text: string, literal: RegExp): MatchedLine[] {
  const lines: MatchedLine[] = [];
  let [number, lineStart, lineEnd] = [0, 0, -1];
  literal.lastIndex = 0;
  for (let match = literal.exec(text); match; match = literal.exec(text)) {
    const isNewLine = match.index > lineEnd;
    while (match.index > lineEnd) {
      number++;
      lineStart = lineEnd + 1;
      lineEnd = text.indexOf("\n", lineStart);
      if (lineEnd < 0) lineEnd = text.length;
    }
    const isWhole = isWholeWord(text, match.index, literal.lastIndex);
    if (isNewLine || isWhole) {
      const [start, end] = [match.index - lineStart, literal.lastIndex - lineStart];
      lines[lines.length - (isNewLine ? 0 : 1)] = { number, text: text.slice(lineStart, lineEnd), start, end };
    }
    if (isWhole) literal.lastIndex = lineEnd;
  }
  return lines;
}
