import { availableParallelism } from "node:os";
import pMap from "p-map";
import { ceilings } from "../../../../../generated/unity-docs/ceilings.js";
import type { SyncedDocset } from "../../../../../generated/unity-docs/types.js";
import type { Progress } from "../../../../../runtime/call/tool.js";
import { DocsFailure } from "../../failure.js";
import { describeSkipped, isLoss } from "../../skipped.js";
import type { BuildContext } from "../build-run.js";
import type { Build, Step } from "./step.js";

export interface SyncContext extends Omit<BuildContext, "recordEvidence"> {
  recordEvidence(evidence: { built: string[] }): void;
}

/** Runs the builds among `steps`, several at once. One that fails is reported, and the others go on. */
export async function runSteps(steps: Step[], context: SyncContext): Promise<SyncedDocset[]> {
  const { session, signal } = context;
  const total = steps.filter((step) => "build" in step).length;
  const built: string[] = [];
  let done = 0;

  const run = async (step: Step): Promise<SyncedDocset> => {
    if (!("build" in step)) return step;
    const { build, ...subject } = step;
    const label = [subject.name, subject.version].filter(Boolean).join(" ");
    const progress = ({ message }: Progress): void =>
      context.progress({ message: `[${done}/${total}] ${label}: ${message}`, done, total });
    const outcome = await attempt(build, { session, signal, progress, recordEvidence: () => {} });
    const result = { ...subject, ...outcome };
    done++;
    progress({ message: result.status });
    if (result.status === "built") built.push(result.docsetId);
    context.recordEvidence({ built: [...built] });
    return result;
  };
  // Going on after an error lets every build stop its threads and clear its draft before a cancelled call returns.
  const concurrency = Math.min(availableParallelism(), ceilings.parallelBuilds);
  return pMap(steps, run, { concurrency, stopOnError: false }).catch((error: AggregateError) => {
    throw error.errors[0];
  });
}

async function attempt(
  build: Build,
  context: BuildContext,
): Promise<Partial<SyncedDocset> & Pick<SyncedDocset, "status">> {
  try {
    context.signal.throwIfAborted();
    const result = await build(context);
    if (!result) return { status: "empty" };
    const { docsetId, version, pages, symbols, skipped } = result;
    const problems = skipped.filter(isLoss).map(describeSkipped);
    const unread = problems.length > 0 && { problems };
    return { status: "built", ...(docsetId && { docsetId }), ...(version && { version }), pages, symbols, ...unread };
  } catch (error) {
    context.signal.throwIfAborted();
    // No later build could be recorded either.
    if (error instanceof DocsFailure && error.code === "invalid_config") throw error;
    return { status: "failed", reason: (error as Error).message };
  }
}
