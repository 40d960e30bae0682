import { resolve } from "node:path";
import { ceilings } from "../../../generated/local-ranking/ceilings.js";
import type { Session } from "../../../runtime/session.js";
import { saturate } from "../../../runtime/text/bm25f.js";
import { Vocabulary } from "../../../runtime/text/vocabulary.js";
import { readSource, type UnreadReason } from "./read.js";
import { type Role, roleOf } from "./role.js";

export interface LocalRequest {
  task: string;
  /** What the agent searched for, if anything. Its words count for less than the task's. */
  query?: string | undefined;
  /** Distinct, relative to the workspace, with forward slashes. */
  paths: readonly string[];
  signal: AbortSignal;
}

export interface ScoredRow {
  path: string;
  status: "scored" | "cached";
  hash: string;
  /** 3 for the best file, and 0 for one that shares no word with the task. */
  relevance: number;
  role: Role;
  /** The task's words that the file has, weightiest first. */
  matched: string[];
}

export interface UnscoredRow {
  path: string;
  status: "unscored";
  reason: UnreadReason | "cancelled" | "not_evaluated";
}

export type LocalRow = ScoredRow | UnscoredRow;

export interface LocalRanking {
  /** One for each path, best first; the unscored come last. */
  rows: LocalRow[];
  matchedAny: boolean;
}

export async function rankLocally(request: LocalRequest, session: Session): Promise<LocalRanking> {
  const vocabulary = new Vocabulary();
  vocabulary.scan(request.task, () => {});
  const wanted = vocabulary.terms.slice();
  const scored: ScoredRow[] = [];
  const unscored: UnscoredRow[] = [];
  for (const path of request.paths.toSorted()) {
    const source = request.signal.aborted
      ? { reason: "cancelled" as const }
      : readSource(resolve(session.workspaceRoot, path), ceilings.fileBytes);
    if ("reason" in source) {
      unscored.push({ path, status: "unscored", reason: source.reason });
      continue;
    }
    const counts = wanted.map(() => 0);
    vocabulary.scan(`${path} ${source.text}`, (term) => {
      if (term < counts.length) counts[term] = (counts[term] as number) + 1;
    });
    const relevance = counts.reduce((sum, count) => sum + saturate(count, 3), 0);
    const matched = wanted.filter((_, term) => counts[term]);
    scored.push({ path, status: "scored", hash: source.hash, relevance, role: roleOf(path), matched });
  }
  const best = scored.sort((a, b) => b.relevance - a.relevance)[0]?.relevance ?? 0;
  for (const row of scored) row.relevance = best && Math.round((3000 * row.relevance) / best) / 1000;
  return { rows: [...scored, ...unscored], matchedAny: best > 0 };
}
