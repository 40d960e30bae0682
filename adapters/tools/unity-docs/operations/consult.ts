import type { Row, Source } from "../../../../generated/unity-docs/types.js";
import type { Session } from "../../../../runtime/system/session.js";
import { DocsFailure } from "../failure.js";
import type { Corpus } from "../page.js";
import type { Selected } from "../selection/select.js";
import type { Store } from "../store/store.js";
import { stores } from "../store/stores.js";

/** What every row says of the docset that it came from. */
export type Origin = Pick<Row, "docsetId" | "version" | "requestedVersion" | "versionMatch">;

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

export const NOTHING_SET_UP =
  "No Unity docs are set up. Build them with unity_docs_build_database or `soffit docs build`.";
const CORPORA_OF_KIND = new Map<string | undefined, Corpus[]>([
  ["unity", ["Manual", "ScriptReference"]],
  ["package", ["Package"]],
]);

/** Puts one question to every docset. Fails if none could answer, unless none can hold `corpus` in the first place. */
export async function consultAll<Answer>(
  context: LookupContext,
  docsets: Selected[],
  ask: Question<Answer>,
  corpus?: Corpus,
): Promise<{ coverage: Source[]; answers: Answer[]; all: Consulted<Answer>[] }> {
  const all: Consulted<Answer>[] = [];
  for (const docset of docsets) {
    context.signal?.throwIfAborted();
    all.push(await consult(context.session, docset, ask, corpus));
  }
  const coverage = all.map(({ source }) => source);
  context.recordEvidence?.({ coverage });

  const answers = all.flatMap(({ answer }) => (answer === undefined ? [] : [answer]));
  if (docsets.length === 0) throw new DocsFailure("source_unavailable", NOTHING_SET_UP);
  if (answers.length === 0 && gapsIn(coverage).length > 0) {
    throw new DocsFailure("source_unavailable", gapsIn(coverage).map(describeGap).join("\n"));
  }
  return { coverage, answers, all };
}

export async function consult<Answer>(
  session: Session,
  docset: Selected,
  ask: Question<Answer>,
  corpus?: Corpus,
): Promise<Consulted<Answer>> {
  if (cannotHold(docset.kind, corpus)) return { source: { docsetId: docset.id, status: "excluded" } };
  try {
    return await session.use(stores).read(docset.dbPath, (store): Consulted<Answer> => {
      const { version, ...recorded } = store.metadata;
      const docsetId = (docset.direct && recorded.docsetId) || docset.id;
      if (docset.direct && cannotHold(recorded.docsetKind, corpus)) return { source: { docsetId, status: "excluded" } };
      const { requestedVersion, versionMatch } = docset;
      const answer = ask(store, { docsetId, version, requestedVersion, versionMatch }, docset);
      return { source: { docsetId, status: "queried", lacks: recorded.lacks }, answer };
    });
  } catch (error) {
    if (!(error instanceof DocsFailure)) throw error;
    const status = error.code === "database_missing" ? "missing" : "failed";
    return { source: { docsetId: docset.id, status, reason: error.message } };
  }
}

/** The sources that might have held the answer and could not be asked. */
export function gapsIn(coverage: Source[]): Source[] {
  return coverage.filter(({ status }) => status === "missing" || status === "failed");
}

export function describeGap({ docsetId, reason }: Source): string {
  return `${docsetId}: ${reason}`;
}

/** An unknown kind is no evidence. */
function cannotHold(kind: string | undefined, corpus: Corpus | undefined): boolean {
  return corpus !== undefined && CORPORA_OF_KIND.get(kind)?.includes(corpus) === false;
}
