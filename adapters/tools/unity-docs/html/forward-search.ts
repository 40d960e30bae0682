/**
 * Finds where patterns next occur in a text that is read from start to end. Each answer is kept while it lies ahead,
 * so that many tags which are never closed cost one search between them.
 */
export class ForwardSearch {
  readonly #text: string;
  readonly #last = new Map<string, { from: number; found: number }>();

  constructor(text: string) {
    this.#text = text;
  }

  /** The offset of the first match at or after `from`, in any letter case. Infinity if there is none. */
  next(pattern: string, from: number): number {
    const last = this.#last.get(pattern);
    if (last && last.from <= from && from <= last.found) return last.found;
    const expression = new RegExp(pattern, "gi");
    expression.lastIndex = from;
    const found = expression.exec(this.#text)?.index ?? Infinity;
    this.#last.set(pattern, { from, found });
    return found;
  }
}

/** The pattern of what ends an element, or a comment if there is no name. */
export function endOf(name: string | undefined): string {
  return name ? `</${name.toLowerCase()}[\\s>]` : "-->";
}
