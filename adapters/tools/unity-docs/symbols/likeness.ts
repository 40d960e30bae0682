/**
 * Measures how like `wanted` a name is, in any letter case: the share of letter pairs that they have in common, from 0
 * to 1. A name that holds `wanted` starts at a half.
 */
export function likenessTo(wanted: string): (name: string) => number {
  const lower = wanted.toLowerCase();
  const ours = pairsOf(lower);
  return (name) => {
    const theirs = pairsOf(name.toLowerCase());
    let shared = 0;
    for (const pair of theirs) if (ours.has(pair)) shared++;
    const share = (2 * shared) / (ours.size + theirs.size);
    return lower.length > 2 && name.toLowerCase().includes(lower) ? (1 + share) / 2 : share;
  };
}

/** Whether `short` is `name` with letters left out, as `rb` is `rigidbody`. Both are in lower case. */
export function abbreviates(short: string, name: string): boolean {
  let matched = 0;
  for (const letter of name) if (letter === short[matched]) matched++;
  return short[0] === name[0] && matched === short.length;
}

function pairsOf(name: string): Set<number> {
  const pairs = new Set<number>();
  for (let index = 0; index <= name.length; index++) {
    pairs.add((name.charCodeAt(index - 1) << 16) | name.charCodeAt(index));
  }
  return pairs;
}
