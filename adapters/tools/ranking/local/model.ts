/** Named measures of some files or definitions, one value for each. */
export type Signals = Record<string, Float32Array>;

/** One number for each kind of task: a question or a name, a change described in one line, and a full issue. */
export type ByKind = readonly [question: number, change: number, issue: number];

export type Weights = Record<string, ByKind>;

/** The weighted sum of the signals, which is a log probability up to a constant. `mix` says what kind the task is. */
export function weigh(signals: Signals, count: number, weights: Weights, mix: ByKind): Float64Array {
  const scores = new Float64Array(count);
  for (const [name, [question, change, issue]] of Object.entries(weights)) {
    const values = signals[name];
    const weight = mix[0] * question + mix[1] * change + mix[2] * issue;
    if (values) for (let row = 0; row < count; row++) (scores[row] as number) += weight * (values[row] as number);
  }
  return scores;
}

export function logProbabilities(scores: Float64Array): Float64Array {
  const best = highest(scores);
  let sum = 0;
  for (let row = 0; row < scores.length; row++) sum += Math.exp((scores[row] as number) - best);
  const logSum = best + Math.log(sum);
  const chances = scores.slice();
  for (let row = 0; row < chances.length; row++) (chances[row] as number) -= logSum;
  return chances;
}

export function highest(values: ArrayLike<number>): number {
  let best = -Infinity;
  for (let row = 0; row < values.length; row++) if ((values[row] as number) > best) best = values[row] as number;
  return best;
}

export function signalOf<Item>(items: readonly Item[], measure: (item: Item, row: number) => number): Float32Array {
  const values = new Float32Array(items.length);
  for (let row = 0; row < items.length; row++) values[row] = measure(items[row] as Item, row);
  return values;
}

export function emptySignals<Name extends string>(names: readonly Name[], count: number): Record<Name, Float32Array> {
  return Object.fromEntries(names.map((name) => [name, new Float32Array(count)])) as Record<Name, Float32Array>;
}

/**
 * Scales the values in place so that the best is 1, which makes a weight mean the same for every task. A higher
 * `power` leaves less to those that are not near the best.
 */
export function relativeToBest(values: Float32Array, power = 1): Float32Array {
  const best = highest(values);
  for (let row = 0; row < values.length; row++) {
    const value = values[row] as number;
    if (value > 0) values[row] = power === 1 ? value / best : (value / best) ** power;
  }
  return values;
}

/** The rows with the `count` highest values, highest first. `tieBreak` orders equal ones. */
export function bestRows(
  values: Float32Array | Float64Array,
  count: number,
  tieBreak = (a: number, b: number): number => a - b,
): number[] {
  const compare = (a: number, b: number): number => (values[b] as number) - (values[a] as number) || tieBreak(a, b);
  let rows: number[] = [];
  // Once there are enough, only a row that comes before the last of them is kept, so few have to be sorted.
  for (let row = 0, last = -1; row < values.length; row++) {
    if (last !== -1 && compare(row, last) > 0) continue;
    if (rows.push(row) < 2 * count) continue;
    rows = rows.sort(compare).slice(0, count);
    last = rows[count - 1] ?? -1;
  }
  return rows.sort(compare).slice(0, count);
}
