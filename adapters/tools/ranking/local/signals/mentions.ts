import type { Matches, MatchingFile } from "../matches.js";
import { emptySignals, highest, type Signals } from "../model.js";
import type { Location } from "../task/locations.js";

export interface Mentions {
  signals: Signals;
  /** For each row, the task's locations that lie in that file. Only frames of this project count towards a depth. */
  locations: Map<number, Location[]>;
}

/** How likely a file is to be meant if its name fits but its folder does not. It is mostly another project's. */
const OTHER_FOLDER = 0.3;

/** The files that the task names by a path or in a stack frame. A name that fits several is shared between them. */
export function mentionSignals({ files, withTermInPath }: Matches, given: Location[]): Mentions {
  const signals = emptySignals(["pathNamed", "frame", "topFrame"], files.length);
  const locations = new Map<number, Location[]>();
  if (given.length === 0) return { signals, locations };

  const byName = new Map<string, number[]>(given.map(({ segments }) => [segments.at(-1) as string, []]));
  for (let row = 0; row < withTermInPath; row++) byName.get((files[row] as MatchingFile).facts.fileName)?.push(row);

  let depth = 0;
  for (const location of given.toSorted((a, b) => (a.depth ?? 0) - (b.depth ?? 0))) {
    const namesakes = byName.get(location.segments.at(-1) as string) as number[];
    const fits = namesakes.map((row) => fitOf(location.segments, (files[row] as MatchingFile).facts.path));
    const best = highest(fits);
    const rows = namesakes.filter((_, index) => fits[index] === best);
    const isFrame = location.depth !== undefined;
    const placed = isFrame ? { ...location, depth } : location;
    const share = Math.min(1, best) / rows.length;
    for (const row of rows) {
      const values = isFrame ? signals.frame : signals.pathNamed;
      values[row] = Math.max(values[row] as number, isFrame ? share / (1 + depth) : share);
      if (isFrame && depth === 0 && best >= 1 && !location.innermostLast) signals.topFrame[row] = share;
      if (best >= 1) locations.set(row, [...(locations.get(row) ?? []), placed]);
    }
    if (isFrame && best >= 1) depth++;
  }
  return { signals, locations };
}

/** How many segments of a path with the right file name end as `wanted` does. */
function fitOf(wanted: string[], path: string): number {
  const segments = path.normalize().toLowerCase().split("/");
  const most = Math.min(wanted.length, segments.length);
  let shared = 1;
  while (shared < most && wanted.at(-shared - 1) === segments.at(-shared - 1)) shared++;
  return shared === 1 && most > 1 ? OTHER_FOLDER : shared;
}
