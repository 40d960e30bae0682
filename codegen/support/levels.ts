/** Counts how deep a walk is inside each recursive shape, or group of them. A contract has few, so a list is faster than a map. */
export class Levels {
  readonly #counts: { shape: string; left: number }[] = [];

  /** Goes one level into `shape`, unless that would be more than `max`. */
  enter(shape: string, max: number): boolean {
    const count = this.#countOf(shape);
    if (!count) this.#counts.push({ shape, left: max - 1 });
    else if (count.left === 0) return false;
    else count.left--;
    return true;
  }

  leave(shape: string): void {
    const count = this.#countOf(shape);
    if (count) count.left++;
  }

  isAtLast(shape: string): boolean {
    return this.#countOf(shape)?.left === 0;
  }

  #countOf(shape: string): { left: number } | undefined {
    return this.#counts.find((count) => count.shape === shape);
  }
}
