import { setImmediate } from "node:timers/promises";
import { ceilings } from "../../../../generated/local-ranking/ceilings.js";
import type { Session } from "../../../../runtime/system/session.js";
import { type Content, Corpus } from "./corpus.js";
import type { Document } from "./document.js";
import type { UnreadReason } from "../../../workspace/read-text.js";
import { type Role, roleOf } from "./role.js";
import { type Score, Scorer } from "./score.js";
import { readTask } from "./task.js";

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

interface Gathered {
  texts: { path: string; status: ScoredRow["status"]; hash: string; document: Document }[];
  unscored: UnscoredRow[];
}

/** How long files are read or scored before timers, signals and other calls get a turn. */
const TURN_MS = 10;
const TOP_RELEVANCE = 3;

const corpusCache = (session: Session): { corpus: Corpus } => ({ corpus: new Corpus(session.workspaceRoot) });

/** Scores files for a task on this machine. If the signal fires, the files read until then are still scored. */
export async function rankLocally(request: LocalRequest, session: Session): Promise<LocalRanking> {
  const cache = session.use(corpusCache);
  // Words are shared between files, so memory comes back only with the whole corpus.
  if (cache.corpus.bytes > ceilings.cacheBytes) cache.corpus = new Corpus(session.workspaceRoot);
  const { corpus } = cache;
  const { texts, unscored } = await gather(request, corpus);

  const documents = texts.map(({ document }) => document);
  const scorer = new Scorer(documents, readTask(request.task, request.query), corpus.lexicon);
  const scores: Score[] = [];
  await inTurns(documents.keys(), (index) => scores.push(scorer.score(index)));
  const best = scores.reduce((most, { value }) => Math.max(most, value), 0);
  const scored = texts.map(({ path, status, hash, document }, index): ScoredRow => {
    const { value, matched } = scores[index] as Score;
    return { path, status, hash, relevance: relevanceOf(value, best), role: document.role, matched };
  });
  scored.sort((a, b) => b.relevance - a.relevance || byPath(a, b));
  return { rows: [...scored, ...unscored.sort(byPath)], matchedAny: best > 0 };
}

async function gather({ paths, signal }: LocalRequest, corpus: Corpus): Promise<Gathered> {
  const gathered: Gathered = { texts: [], unscored: [] };
  const keep = (
    path: string,
    content: Content | Pick<UnscoredRow, "reason">,
    status: ScoredRow["status"] = "scored",
  ): void => {
    if ("reason" in content) gathered.unscored.push({ path, status: "unscored", reason: content.reason });
    else gathered.texts.push({ path, status, hash: content.hash, document: content.document });
  };

  const unread: string[] = [];
  await inTurns(paths, (path) => {
    const content = signal.aborted ? undefined : corpus.recall(path);
    if (content) keep(path, content, "cached");
    else unread.push(path);
  });

  const read = corpus.reader();
  const mostBytes = corpus.bytes + ceilings.jobBytes;
  await inTurns(codeFirst(unread), (path) => {
    if (signal.aborted) keep(path, { reason: "cancelled" });
    else keep(path, corpus.bytes < mostBytes ? read(path) : { reason: "not_evaluated" });
  });
  return gathered;
}

async function inTurns<Item>(items: Iterable<Item>, visit: (item: Item) => void): Promise<void> {
  let turnEnd = performance.now() + TURN_MS;
  for (const item of items) {
    visit(item);
    if (performance.now() < turnEnd) continue;
    await setImmediate();
    turnEnd = performance.now() + TURN_MS;
  }
}

/** If time or memory runs out, it is assets and fixtures that go unread. */
function codeFirst(paths: string[]): string[] {
  const code: string[] = [];
  const rest: string[] = [];
  for (const path of paths.sort()) (roleOf(path) === "implementation" ? code : rest).push(path);
  return code.concat(rest);
}

/** In thousandths, rounded up, so that only a file with no match has 0. */
function relevanceOf(value: number, best: number): number {
  return value === 0 ? 0 : Math.ceil((value / best) * TOP_RELEVANCE * 1000) / 1000;
}

function byPath(a: LocalRow, b: LocalRow): number {
  return a.path < b.path ? -1 : 1;
}
