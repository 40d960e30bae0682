/** The corpora that the benchmark was given, as absolute paths. A suite skips what it lacks, and says so. */
export interface Corpora {
  /** Source trees to search and rank. */
  trees: string[];
  /** Source trees on which the answers of searches are judged. */
  repositories: string[];
  /** Folders of source trees in any language, to outline and to screen for credentials. */
  sources: string[];
  /** A folder that holds tree-sitter grammars, beyond those in `@vscode/tree-sitter-wasm`. */
  grammars?: string;
  /** Unity's offline docs: the folder that holds Manual and ScriptReference. */
  unity?: string;
  /** Files of `[{ query, gold }]` for those docs. */
  queries: string[];
  /** Folders of Markdown or HTML, and files of C# XML documentation. */
  docs: string[];
  /** Unity packages, and a Unity project. */
  packages: string[];
  project?: string;
  /** A folder of NAME.jsonl ranking tasks, and a folder of the NAME/ trees that they are about. */
  tasks?: string;
  taskTrees?: string;
  /** A built checkout of an earlier release. */
  baseline?: string;
}

export interface Suite {
  (corpora: Corpora, results: Results): Promise<void>;
}

export function median(values: number[]): number {
  return values.toSorted((one, other) => one - other)[values.length >> 1];
}

/**
 * The median milliseconds of each contestant. They take turns, in rotating order, so that drift hits all alike.
 * One that returns `{ ms }` has timed itself.
 */
export async function race<Name extends string>(
  contestants: Record<Name, () => unknown>,
  { rounds = 9, warmUps = 1 } = {},
): Promise<Record<Name, number>> {
  const entries = Object.entries<() => unknown>(contestants).map(([name, run]) => ({
    name,
    run,
    times: [] as number[],
  }));
  for (let round = -warmUps; round < rounds; round++) {
    for (let turn = 0; turn < entries.length; turn++) {
      const { run, times } = entries[(turn + round + warmUps) % entries.length];
      const start = performance.now();
      const outcome = (await run()) as { ms?: number } | undefined;
      if (round >= 0) times.push(outcome?.ms ?? performance.now() - start);
    }
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)])) as Record<Name, number>;
}

export interface Comparison {
  work: string;
  peer: string;
  oursMs: number;
  peerMs: number;
  /** How many times faster than the peer we aim to be; `1 / 1.25` is "within 1.25x". */
  target?: number;
  /** Draws it in the README's chart, under this short label. */
  headline?: string;
}

const rounded = (value: number): number => Number(value.toPrecision(3));
const duration = (ms: number): string => (ms < 1 ? `${rounded(ms * 1000)} µs` : `${rounded(ms)} ms`);
const verdict = (met: boolean, target: string): string => `  [${met ? "met" : "MISSED"}: ${target}]`;

export function ratioText(speedUp: number): string {
  return speedUp >= 1 ? `${rounded(speedUp)}x faster` : `${rounded(1 / speedUp)}x the time`;
}

/** Prints each result as it comes. */
export class Results {
  readonly comparisons: Comparison[] = [];

  compare(comparison: Comparison): void {
    const { work, peer, oursMs, peerMs, target } = comparison;
    const judged = target === undefined ? "" : verdict(peerMs / oursMs >= target, ratioText(target));
    this.comparisons.push(comparison);
    console.log(`${work}: ${duration(oursMs)}; ${peer}: ${duration(peerMs)}; ${ratioText(peerMs / oursMs)}${judged}`);
  }

  /** A figure that is no race: a score, a size, a peak of memory. */
  figure(
    name: string,
    value: number,
    unit = "",
    { atLeast, atMost }: { atLeast?: number; atMost?: number } = {},
  ): void {
    const judged =
      (atLeast === undefined ? "" : verdict(value >= atLeast, `at least ${atLeast}`)) +
      (atMost === undefined ? "" : verdict(value <= atMost, `at most ${atMost}`));
    console.log(`${name}: ${Number.isInteger(value) ? value : rounded(value)} ${unit}`.trimEnd() + judged);
  }

  skip(what: string, flag: string): void {
    console.log(`${what}: skipped; give ${flag}`);
  }
}
