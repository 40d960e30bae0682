import type { Row, Span } from "../../../../generated/ranking/types.js";
import type { Session } from "../../../../runtime/system/session.js";
import type { Collection } from "../listing/collection.js";
import { realWorkspace } from "../workspace-paths.js";
import { Documents } from "./documents.js";
import type { History } from "./history.js";
import { findMatches, type Matches } from "./matches.js";
import { weigh } from "./model.js";
import { type Seen, toRows } from "./rows.js";
import { type Measures, measure } from "./score.js";
import { findSpans } from "./spans.js";
import { withCorrections } from "./spelling.js";
import type { Task } from "./task/read.js";
import { weights } from "./weights.js";

export interface LocalRequest {
  task: Task;
  collection: Collection;
  history: History;
  maxRows: number;
}

export interface LocalRanking {
  /** Best first; the unscored come last. */
  rows: Row[];
  spans: Span[];
}

const cache = (): { documents?: Documents; seen: Seen } => ({ seen: new Map() });

/** Scores files and their definitions for a task, on this machine. */
export async function rankLocally(request: LocalRequest, session: Session): Promise<LocalRanking> {
  const { task, collection, maxRows } = request;
  const { matches, measures } = await measureLocally(request, session);
  const scores = weigh(measures.files, measures.rows.length, weights.files, task.mix);
  return {
    rows: toRows(collection, matches, allScores(measures, scores), maxRows, session.use(cache).seen),
    spans: findSpans(measures, scores),
  };
}

/** Everything that the weights apply to. The fitter starts from this too. */
export async function measureLocally(
  { task, collection, history }: Omit<LocalRequest, "maxRows">,
  session: Session,
): Promise<{ matches: Matches; measures: Measures }> {
  const kept = session.use(cache);
  if (!kept.documents || kept.documents.isFull) kept.documents = new Documents(session.use(realWorkspace).root);
  const { documents } = kept;
  const matches = findMatches(await withCorrections(task.terms, collection), collection);
  return { matches, measures: await measure(task, matches, history, documents, weights.first) };
}

/** Of every matching file. Those that the second stage did not read keep their order, just below the rest. */
function allScores({ firstScores, rows }: Measures, closeScores: Float64Array): Float64Array {
  const lowest = Math.min(...closeScores);
  const shift = lowest - Math.min(...rows.map((row) => firstScores[row] as number));
  const scores = new Float64Array(firstScores.length);
  for (let row = 0; row < scores.length; row++) scores[row] = Math.min(lowest, (firstScores[row] as number) + shift);
  for (const [index, row] of rows.entries()) scores[row] = closeScores[index] as number;
  return scores;
}
