/** What a source says, as read without the product's readers, and what each named rule took out of it. */
export class SourceText {
  text = "";
  /** Lines of code, which a page must have letter for letter. */
  readonly code: string[] = [];
  /** Words, by rule. */
  readonly dropped = new Map<string, number>();

  drop(rule: string, text: string): void {
    this.dropped.set(rule, (this.dropped.get(rule) ?? 0) + wordsOf(text).length);
  }
}

/** The marks of emphasis and code can stand within a word. Han and kana have no spaces, so each is a word. */
export function wordsOf(text: string): string[] {
  return (
    text
      .replace(/ ``+(?=\w)|[*`~^]/g, "")
      .match(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]|[^\P{L}\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]+|\p{N}+/gu) ?? []
  );
}

/** The words that `pages` have less often than the source, and the lines of code that they lack. */
export function findLosses(source: SourceText, pages): { words: number; lost: string[]; altered: string[] } {
  const built = pages.map((page) => textOf(page, source)).join("\n");
  const available = new Map<string, number>();
  for (const word of wordsOf(withoutLinkMarks(built))) available.set(word, (available.get(word) ?? 0) + 1);
  const words = wordsOf(withoutLinkMarks(source.text));
  const lost = words.filter((word) => available.set(word, (available.get(word) ?? 0) - 1).get(word) < 0);
  // A table's cell escapes the pipes in its code.
  const unescaped = built.replaceAll("\\|", "|");
  const altered = source.code
    .map((line) => line.trim())
    .filter((line) => !built.includes(line) && !unescaped.includes(line));
  return { words: words.length, lost, altered };
}

/** A heading counts once, though it is in the path of every section below it. One that holds " > " may count more. */
function textOf({ title, sections }, source: SourceText): string {
  const paths = sections.map(({ headingPath }) => headingPath.split(" > "));
  const newHeadings = (path: string[], index: number) => {
    const differs = path.findIndex(
      (heading, depth) => heading !== paths[index - 1]?.[depth] || source.text.includes(`${heading} > `),
    );
    return path.slice(differs < 0 ? -1 : differs);
  };
  return [title, ...paths.flatMap(newHeadings), ...sections.map(({ text }) => text)].join("\n");
}

/** A link can end within a word, as in `[Mesh](https://…)es`. */
function withoutLinkMarks(text: string): string {
  return text.replace(/\[([^[\]\n]*)\]\(https?:(?:[^\s()]|\([^\s()]*\))*\)/g, "$1");
}
