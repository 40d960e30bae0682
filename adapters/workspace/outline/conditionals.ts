const CONDITIONAL = /#[ \t]*(if|el|endif)/y;
const IF_OR_ENDIF = /\n[ \t]*#[ \t]*(if|endif)/g;

/**
 * Follows a text's `#if`, `#else` and `#endif`. The branches may each open or close the same bracket, so if the first
 * leaves the depth of brackets changed, the others are passed over.
 */
export class Conditionals {
  readonly #text: string;
  /** The depth of brackets at each open `#if`. */
  readonly #depths: number[] = [];

  constructor(text: string) {
    this.#text = text;
  }

  /** Returns where the code goes on after the directive from `start` to `end`. */
  follow(start: number, end: number, depth: number): number {
    CONDITIONAL.lastIndex = start;
    const keyword = CONDITIONAL.exec(this.#text)?.[1];
    if (keyword === "if") this.#depths.push(depth);
    else if (keyword === "endif") this.#depths.pop();
    else if (keyword && (this.#depths.at(-1) ?? depth) !== depth) return this.#endifAfter(end);
    return end;
  }

  /** The offset of the line feed before the `#endif` that closes the conditional which is open at `at`. */
  #endifAfter(at: number): number {
    IF_OR_ENDIF.lastIndex = at;
    for (let open = 1, match = IF_OR_ENDIF.exec(this.#text); match; match = IF_OR_ENDIF.exec(this.#text)) {
      open += match[1] === "if" ? 1 : -1;
      if (open === 0) return match.index;
    }
    return this.#text.length;
  }
}
