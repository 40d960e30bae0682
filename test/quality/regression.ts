// Softmax regression: finds the weights under which each task's right rows are the likeliest, by Newton's method.
import type { ByKind, Signals, Weights } from "#adapters/tools/ranking/local/model.js";

/** One task's choice among files or definitions. */
export interface Choice {
  signals: Signals;
  count: number;
  /** The rows that are right. */
  right: number[];
  mix: ByKind;
  importance: number;
}

/** Penalties on a weight's size, and on how it differs between kinds of task, so that each kind informs the others. */
const PENALTY = { size: 0.3, difference: 1.5 };
const KINDS = [0, 1, 2];
/**
 * What the task sets cannot teach, since they hardly ask for tests or documentation, have few traces but Python's,
 * seldom spell out a path, and label no definition for a bare name.
 * The fit starts from these weights, and is slow to leave them.
 */
export const PRIORS: Record<string, (number | undefined)[]> = {
  subject: [3, 3.6, 2.5],
  test: [undefined, undefined, -7],
  inTest: [undefined, undefined, -3],
  speltPath: [6, 6, 6],
  topFrame: [4.5, 4.5, 4.5],
  wholeTitle: [5, 5, 5],
};
const PRIOR_STRENGTH = 40;
/** A row that is less likely adds next to nothing to the curvature, and most are. */
const NEGLIGIBLE = 2e-3;
const CONVERGED = 0.05;
const MOST_STEPS = 40;

export function fitWeights(choices: Choice[], names: string[], start: Weights = {}): Weights {
  const weights = toVector(start, names);
  for (let step = 0; step < MOST_STEPS; step++) {
    const { gradient, curvature } = derivatives(choices, names, weights);
    const change = invert(curvature).map((row) => row.reduce((sum, value, index) => sum + value * gradient[index], 0));
    const largest = Math.max(...change.map(Math.abs));
    for (const [index, value] of change.entries()) weights[index] -= value / Math.max(1, largest);
    if (largest < CONVERGED) break;
  }
  return Object.fromEntries(
    names.map((name, index) => [name, KINDS.map((kind) => weights[kind * names.length + index])]),
  );
}

/** For each signal, how much the summed log loss would rise if the others were fitted without it, to second order. */
export function worthOfSignals(choices: Choice[], fitted: Weights): Record<string, number> {
  const names = Object.keys(fitted);
  const variance = invert(derivatives(choices, names, toVector(fitted, names)).curvature);
  const worth = names.map((name, index) => {
    const own = KINDS.map((kind) => kind * names.length + index);
    const precision = invert(own.map((row) => Float64Array.from(own, (column) => variance[row][column])));
    const products = KINDS.flatMap((a) => KINDS.map((b) => fitted[name][a] * precision[a][b] * fitted[name][b]));
    return [name, products.reduce((sum, product) => sum + product) / 2];
  });
  return Object.fromEntries(worth);
}

function toVector(weights: Weights, names: string[]): Float64Array {
  return Float64Array.from(KINDS.flatMap((kind) => names.map((name) => weights[name]?.[kind] ?? 0)));
}

function derivatives(choices: Choice[], names: string[], weights: Float64Array) {
  const gradient = new Float64Array(weights.length);
  const curvature = Array.from(gradient, () => new Float64Array(weights.length));
  for (const choice of choices) if (choice.right.length > 0) addChoice(choice, names, weights, gradient, curvature);
  for (let index = 0; index < weights.length; index++) {
    const prior = PRIORS[names[index % names.length]]?.[Math.floor(index / names.length)];
    const strength = prior ? PRIOR_STRENGTH : PENALTY.size;
    gradient[index] += strength * (weights[index] - (prior ?? 0));
    curvature[index][index] += strength;
    for (const kind of KINDS.slice(1)) {
      const other = (index + kind * names.length) % weights.length;
      gradient[index] += PENALTY.difference * (weights[index] - weights[other]);
      curvature[index][index] += PENALTY.difference;
      curvature[index][other] -= PENALTY.difference;
    }
  }
  return { gradient, curvature };
}

function addChoice(
  choice: Choice,
  names: string[],
  weights: Float64Array,
  gradient: Float64Array,
  curvature: Float64Array[],
) {
  const { signals, count, right, mix, importance } = choice;
  const size = names.length;
  const kinds = KINDS.filter((kind) => mix[kind] > 0);
  const present = [...names.keys()].filter((index) => signals[names[index]]);
  const columns = present.map((index) => signals[names[index]]);

  const chances = new Float64Array(count);
  for (let column = 0; column < columns.length; column++) {
    const values = columns[column];
    const weight = kinds.reduce((sum, kind) => sum + mix[kind] * weights[kind * size + present[column]], 0);
    for (let row = 0; row < count; row++) chances[row] += weight * values[row];
  }
  let total = 0;
  for (let row = 0; row < count; row++) total += chances[row] = Math.exp(chances[row]);
  const likely: number[] = [];
  for (let row = 0; row < count; row++) if ((chances[row] /= total) > NEGLIGIBLE) likely.push(row);
  // A fix often touches files that the task gives no sign of, so the likelier right rows count for more.
  const shares = right.map((row) => Math.sqrt(chances[row]));
  const allShares = shares.reduce((sum, share) => sum + share);

  const slopes = new Float64Array(columns.length);
  const spread = new Float64Array(columns.length * likely.length);
  for (let column = 0; column < columns.length; column++) {
    const values = columns[column];
    let mean = 0;
    for (let row = 0; row < count; row++) mean += chances[row] * values[row];
    slopes[column] = right.reduce((slope, row, index) => slope - (values[row] * shares[index]) / allShares, mean);
    for (let at = 0; at < likely.length; at++) {
      spread[column * likely.length + at] = (values[likely[at]] - mean) * Math.sqrt(chances[likely[at]]);
    }
  }

  for (let a = 0; a < columns.length; a++) {
    for (const kind of kinds) gradient[kind * size + present[a]] += importance * mix[kind] * slopes[a];
    for (let b = 0; b <= a; b++) {
      let covariance = 0;
      for (let at = 0; at < likely.length; at++)
        covariance += spread[a * likely.length + at] * spread[b * likely.length + at];
      for (const first of kinds) {
        for (const second of kinds) {
          const value = importance * mix[first] * mix[second] * covariance;
          curvature[first * size + present[a]][second * size + present[b]] += value;
          if (a !== b) curvature[second * size + present[b]][first * size + present[a]] += value;
        }
      }
    }
  }
}

/** Gauss-Jordan elimination, in place. The matrix is positive definite, so it needs no pivoting. */
function invert(matrix: Float64Array[]): Float64Array[] {
  for (const [pivot, pivotRow] of matrix.entries()) {
    const scale = 1 / pivotRow[pivot];
    pivotRow[pivot] = 1;
    for (let column = 0; column < pivotRow.length; column++) pivotRow[column] *= scale;
    for (const row of matrix) {
      if (row === pivotRow) continue;
      const factor = row[pivot];
      row[pivot] = 0;
      for (let column = 0; column < row.length; column++) row[column] -= factor * pivotRow[column];
    }
  }
  return matrix;
}
