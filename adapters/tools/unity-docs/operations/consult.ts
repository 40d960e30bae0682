import type { Source } from "../../../../generated/unity-docs/types.js";
import type { Session } from "../../../../runtime/system/session.js";
import { DocsFailure } from "../failure.js";
import type { Corpus } from "../page.js";
import type { Selected } from "../selection/selected.js";
import { Library, type OpenDocset, type Origin } from "../store/library.js";
import { DamagedDatabase } from "../store/open.js";
import type { Store } from "../store/store.js";
import { type Open, stores } from "../store/stores.js";
import { describeGaps, gapsIn, nothingSetUp } from "./coverage.js";

export interface Consulted<Answer> {
  source: Source;
  /** There if the source was queried. */
  answer?: Answer;
}

export interface LookupContext {
  session: Session;
  signal?: AbortSignal;
  recordEvidence?(evidence: { coverage: Source[] }): void;
}

export type Question<Answer> = (store: Store, origin: Origin, docset: Selected) => Answer;

const CORPORA_OF_KIND = new Map<string | undefined, Corpus[]>([
  ["unity", ["Manual", "ScriptReference"]],
  ["package", ["Package"]],
]);

/** Puts one question to each docset in turn. Fails if none could answer. */
export async function consultAll<Answer>(
  context: LookupContext,
  docsets: Selected[],
  ask: Question<Answer>,
): Promise<{ coverage: Source[]; all: Consulted<Answer>[] }> {
  const all: Consulted<Answer>[] = [];
  for (const docset of docsets) {
    context.signal?.throwIfAborted();
    all.push(await consult(context.session, docset, ask));
  }
  const coverage = all.map(({ source }) => source);
  requireAnAnswer(context, coverage);
  return { coverage, all };
}

/** Puts one question to all docsets as one. Fails if none could answer, unless none can hold `corpus` anyway. */
export async function consultTogether<Answer>(
  context: LookupContext,
  docsets: Selected[],
  ask: (library: Library) => Answer,
  corpus?: Corpus,
): Promise<{ coverage: Source[]; answer: Answer }> {
  const databases = context.session.use(stores);
  try {
    const paths = docsets.flatMap(({ dbPath, kind, unbuilt }) => (unbuilt || cannotHold(kind, corpus) ? [] : dbPath));
    return await databases.use(
      paths,
      (open) => {
        const all = docsets.map((docset) => consultOpen(open, docset, beginLookup, corpus));
        const coverage = all.map(({ source }) => source);
        requireAnAnswer(context, coverage);
        const library = new Library(
          all.flatMap(({ answer }) => answer ?? []),
          databases.pages,
        );
        return { coverage, answer: ask(library) };
      },
      context.signal,
    );
  } catch (error) {
    // The damaged database now fails to open, so the others answer without it.
    if (error instanceof DamagedDatabase) return consultTogether(context, docsets, ask, corpus);
    throw error;
  }
}

function beginLookup(store: Store, origin: Origin): OpenDocset {
  store.beginLookup();
  return { store, origin };
}

function requireAnAnswer(context: LookupContext, coverage: Source[]): void {
  context.recordEvidence?.({ coverage });
  if (coverage.length === 0) throw new DocsFailure("source_unavailable", nothingSetUp());
  if (gapsIn(coverage).length > 0 && !coverage.some(({ status }) => status === "queried")) {
    throw new DocsFailure("source_unavailable", describeGaps(coverage).join("\n"));
  }
}

export function consult<Answer>(session: Session, docset: Selected, ask: Question<Answer>): Promise<Consulted<Answer>> {
  return session.use(stores).use(docset.unbuilt ? [] : [docset.dbPath], (open) => consultOpen(open, docset, ask));
}

function consultOpen<Answer>(open: Open, docset: Selected, ask: Question<Answer>, corpus?: Corpus): Consulted<Answer> {
  if (cannotHold(docset.kind, corpus)) return { source: { docsetId: docset.id, status: "excluded" } };
  if (docset.unbuilt) return { source: { docsetId: docset.id, status: "missing", reason: docset.unbuilt } };
  try {
    const store = open(docset.dbPath);
    const { version, docsetKind, lacks } = store.metadata;
    const docsetId = (docset.direct && store.metadata.docsetId) || docset.id;
    if (docset.direct && cannotHold(docsetKind, corpus)) return { source: { docsetId, status: "excluded" } };
    const { requestedVersion, versionMatch } = docset;
    const answer = ask(store, { docsetId, version, requestedVersion, versionMatch }, docset);
    return { source: { docsetId, status: "queried", lacks }, answer };
  } catch (error) {
    if (!(error instanceof DocsFailure)) throw error;
    const status = error.code === "database_missing" ? "missing" : "failed";
    return { source: { docsetId: docset.id, status, reason: error.message } };
  }
}

/** An unknown kind is no evidence. */
function cannotHold(kind: string | undefined, corpus: Corpus | undefined): boolean {
  return corpus !== undefined && CORPORA_OF_KIND.get(kind)?.includes(corpus) === false;
}
