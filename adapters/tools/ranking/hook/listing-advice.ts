import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Ranking } from "../../../../generated/ranking/types.js";
import { expandHome } from "../../../../runtime/system/paths.js";
import type { Session } from "../../../../runtime/system/session.js";
import { advise, decline } from "./rank-for-hook.js";
import { namesOfWorkspace, workspacePath } from "../workspace-paths.js";
import type { Declined } from "../failure.js";
import { layoutFor } from "../result/layout.js";
import { ADVICE_HEADING, describeRanking } from "../result/report.js";
import { filesInOutput, type ListingTool } from "./parse-listing.js";

/** One finished call of Pi's find, ls or grep. */
export interface ListingResult {
  tool: ListingTool;
  input: { path?: unknown; pattern?: unknown };
  /** The text blocks of its output. */
  blocks: string[];
  details: object;
  signal: AbortSignal;
}

export interface Advice {
  outcome: Ranking | Declined;
  /** For the model. A skip has none, since it would cost tokens and change nothing that the model does. */
  text?: string;
}

/** The keys of `details` by which Pi says that it cut a listing. */
const CUTS = ["resultLimitReached", "entryLimitReached", "matchLimitReached", "truncation"];

export async function adviceOn(result: ListingResult, session: Session): Promise<Advice> {
  const { tool, input, blocks, details, signal } = result;
  const searched = searchedPath(typeof input.path === "string" ? input.path : ".", session);
  // Given one file, grep prints its bare name.
  const files = existsSync(`${searched}/`)
    ? filesInOutput(tool, blocks, (path) => existsSync(join(searched, path)))
    : [];
  if (!files)
    return { outcome: decline("unparseable_output", `The output of ${tool} is no list of files.`, tool, session) };

  const folder = workspacePath(namesOfWorkspace(session), searched) ?? searched;
  const outcome = await advise(
    {
      trigger: tool,
      query: tool === "grep" && typeof input.pattern === "string" ? wordsOfRegex(input.pattern) : undefined,
      paths: folder === "." ? files : files.map((file) => `${folder}/${file}`),
      complete: !CUTS.some((key) => key in details),
      signal,
    },
    session,
  );
  if (outcome.status === "skipped" || outcome.status === "cancelled") return { outcome };
  const text = "rows" in outcome ? describeRanking(outcome, layoutFor(tool)) : `none. ${outcome.message}`;
  return { outcome, text: ADVICE_HEADING + text };
}

/** Pi prints paths relative to this one, which it also takes with `~` or as a URL. */
function searchedPath(given: string, session: Session): string {
  if (given.startsWith("file://")) return fileURLToPath(given);
  return resolve(session.workspaceRoot, expandHome(given, session));
}

/** Without its escapes, so that `\bparse` gives `parse` and not `bparse`. */
function wordsOfRegex(pattern: string): string {
  return pattern.replace(/\\./g, " ");
}
