import { askSystem1Files } from "../../../generated/ranking/operations.js";
import type { AskSystem1FilesInput, AskSystem1FilesTypes, Ranking } from "../../../generated/ranking/types.js";
import { type CallContext, defineTool } from "../../../runtime/call/tool.js";
import { isChild } from "./setup/assignment.js";
import { rank } from "./engine.js";
import { RankingFailure, statusOf } from "./failure.js";
import { checkQuestions } from "./questions.js";
import { describeRanking } from "./result/report.js";
import { ConfigurationFailure, settings } from "./setup/settings.js";

/** Ranks just the files that the input names, which may be none. */
export async function rankNamed(
  input: AskSystem1FilesInput,
  context: CallContext<AskSystem1FilesTypes>,
): Promise<Ranking> {
  const { task, questions, ...scope } = input;
  const { session, signal, recordEvidence, progress } = context;
  if (isChild(session.env)) {
    throw new RankingFailure("parent_only", "A child agent cannot call this; its find, ls and grep are ranked for it.");
  }
  checkQuestions(questions ?? []);
  const { refusal } = session.use(settings);
  if (refusal instanceof ConfigurationFailure) recordEvidence({ configurationError: refusal.fault });

  const ranking = await rank({ trigger: "tool", task, scope, questions, signal, progress }, session);
  if (!ranking.reason) return ranking;
  recordEvidence(ranking);
  const message = ranking.reason === "cancelled" ? "The ranking was cancelled." : ranking.notices[0];
  throw new RankingFailure(ranking.reason, message ?? "The listing ran out of time; name fewer directories.");
}

export default defineTool(askSystem1Files, {
  run(input, context) {
    const namesFiles = input.paths?.length || input.directories?.length || input.patterns?.length;
    return rankNamed(namesFiles ? input : { ...input, directories: ["."] }, context);
  },
  report: (ranking) => describeRanking(ranking),
  reportEvidence: (dto) =>
    dto.reason === "page_unavailable" ? describeRanking({ ...(dto as Ranking), notices: [] }) : "",
  evidenceFor: (reason) => ({ status: statusOf(reason), reason }),
});
