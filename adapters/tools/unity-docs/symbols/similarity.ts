/**
 * Measures how like `wanted` a name is, in any letter case: the share of letter pairs that they have in common, from 0
 * to 1. A name that holds `wanted` starts at a half.
 */
export function similarityTo(wanted: string): (name: string) => number {
  const lower = wanted.toLowerCase();
  const wantedPairs = new Set(Array.from({ length: lower.length + 1 }, (_, index) => pairAt(lower, index)));
  return (written) => {
    const name = written.toLowerCase();
    let shared = 0;
    for (let index = 0; index <= name.length; index++) if (wantedPairs.has(pairAt(name, index))) shared++;
    const share = (2 * Math.min(shared, lower.length + 1)) / (lower.length + name.length + 2);
    return lower.length > 2 && name.includes(lower) ? (1 + share) / 2 : share;
  };
}

/** How well a variable's name fits a type's, or 0. Both are in lower case. */
export function variableFit(variable: string, type: string): number {
  const isPart = Math.min(variable.length, type.length) > 2 && (type.includes(variable) || variable.includes(type));
  const fit = isPart ? 2 : Number(abbreviates(variable, type));
  // A longer name fits a short variable by chance.
  return fit && fit - Math.min(0.9, Math.abs(type.length - variable.length) / 100);
}

/** Whether `short` is `name` with letters left out, as `rb` is `rigidbody`. */
function abbreviates(short: string, name: string): boolean {
  let matched = 0;
  for (const letter of name) if (letter === short[matched]) matched++;
  return short[0] === name[0] && matched === short.length;
}

/** The characters before and at `index`, as one small number. Past either end there is a zero. */
function pairAt(name: string, index: number): number {
  return (name.charCodeAt(index - 1) << 14) ^ name.charCodeAt(index);
}
