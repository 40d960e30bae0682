import { existsSync } from "node:fs";
import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
import type {
  Effects,
  Metadata,
  Receipt,
  Stage,
  StageRecord,
  StageState,
} from "../../../../generated/unity-docs/types.js";
import { callerName } from "../../../../runtime/call/caller-names.js";
import type { Progress } from "../../../../runtime/call/tool.js";
import type { Session } from "../../../../runtime/system/session.js";
import { buildDatabase } from "../build/build.js";
import { indexers } from "../build/indexers.js";
import { DATABASE_NAME } from "../config/locations.js";
import { DocsFailure } from "../failure.js";
import type { Gathered } from "../page.js";
import { databaseExists } from "../publish.js";

export interface BuildContext {
  session: Session;
  signal: AbortSignal;
  progress(progress: Progress): void;
  recordEvidence(evidence: { effects: Effects }): void;
}

type Contents = Pick<Receipt, "pages" | "sections" | "symbols" | "skipped" | "assetCount">;
type Facts = Pick<Receipt, "dbPath" | "docsetId" | "sourceMode">;

/** One build, which records each stage as it goes, so that a failure at any moment says how far it got. */
export class BuildRun {
  readonly #context: BuildContext;
  readonly #stages: StageRecord[] = [];
  readonly #start = performance.now();
  #lastMessage = "";

  constructor(context: BuildContext) {
    this.#context = context;
  }

  /** Hosts show the message alone, so it carries the count; and they redraw for each, so each says something new. */
  readonly progress = (progress: Progress): void => {
    const { done = 0, total } = progress;
    const message = total ? `${progress.message}: ${Math.floor((100 * done) / total)}% of ${total}` : progress.message;
    if (message !== this.#lastMessage) this.#context.progress({ ...progress, message });
    this.#lastMessage = message;
  };

  async stage<Value>(stage: Stage, work: () => Promise<Value>): Promise<Value> {
    this.#record(stage, "started");
    const value = await work();
    this.#record(stage, "completed");
    return value;
  }

  async publish(
    destination: { target: string; replace: boolean },
    gathered: Gathered,
    metadata: { [Key in keyof Metadata]: string },
  ): Promise<Contents> {
    const { session, signal } = this.#context;
    const onStage = (stage: Stage, state: StageState): void => this.#record(stage, state);
    const reporting = { onStage, onProgress: this.progress };
    const request = { ...destination, ...gathered, ...reporting, metadata, signal, indexers: session.use(indexers) };
    return { ...(await buildDatabase(request)), assetCount: gathered.assetCount };
  }

  receipt(facts: Facts, contents: Contents, limit: number | undefined): Receipt {
    return {
      ...facts,
      ...contents,
      skippedCount: contents.skipped.length,
      elapsedSeconds: Math.round(performance.now() - this.#start) / 1000,
      requestedLimit: limit ?? null,
      sourceReadbackVerified: false,
      effects: effectsOf(this.#stages),
      omissions: { rows: 0, fields: 0 },
    };
  }

  #record(stage: Stage, state: StageState): void {
    this.#stages.push({ stage, state });
    this.#context.recordEvidence({ effects: effectsOf(this.#stages) });
  }
}

export function effectsOf(stages: StageRecord[]): Effects {
  const dispatched = stages.length > 0;
  return { dispatched, possibleChanges: dispatched, stages: [...stages], replaySafe: false };
}

/** Refuses, before any work, what would lose a file or leave a build that cannot be reported or recorded. */
export function checkTarget(dbPath: string, force: boolean, version: string | undefined): void {
  if (!DATABASE_NAME.test(dbPath)) {
    throw new DocsFailure(
      "invalid_arguments",
      `${dbPath} must end in .sqlite or .db. For a folder, give ${callerName("dbDir")}.`,
    );
  }
  if (dbPath.length > ceilings.identity || (version?.length ?? 0) > ceilings.name) {
    const limits = `${ceilings.identity} characters, and a version ${ceilings.name}`;
    throw new DocsFailure("invalid_identity", `A database's path may have ${limits}. Give shorter ones.`);
  }
  if (!force && existsSync(dbPath)) throw databaseExists(dbPath);
}
