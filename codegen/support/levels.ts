/** Counts how deep a walk is inside each recursive shape. */
export class Levels {
  readonly #left: Record<string, number> = {};

  /** Goes one level into `shape`, unless that would be more than `max`. */
  enter(shape: string, max: number): boolean {
    const left = this.#left[shape] ?? max;
    if (left > 0) this.#left[shape] = left - 1;
    return left > 0;
  }

  leave(shape: string): void {
    (this.#left[shape] as number)++;
  }

  isAtLast(shape: string): boolean {
    return this.#left[shape] === 0;
  }
}
