import { ceilings } from "../../../generated/ranking/ceilings.js";
import { askSystem1Files } from "../../../generated/ranking/operations.js";
import type { Ranking } from "../../../generated/ranking/types.js";
import { defineTool } from "../../../runtime/call/tool.js";
import { isChild } from "./setup/assignment.js";
import { rank } from "./engine.js";
import { RankingFailure, statusOf } from "./failure.js";
import { checkQuestions } from "./questions.js";
import { describeRanking } from "./result/report.js";
import { ConfigurationFailure, settings } from "./setup/settings.js";

export default defineTool(askSystem1Files, {
  async run({ task, questions, ...scope }, { session, signal, recordEvidence, progress }) {
    if (isChild(session.env)) {
      throw new RankingFailure(
        "parent_only",
        "A child agent cannot call this; its find, ls and grep are ranked for it.",
      );
    }
    if (!(scope.paths?.length || scope.directories?.length || scope.patterns?.length)) {
      throw new RankingFailure("invalid_input", 'Name the files in "paths", "directories" or "patterns".');
    }
    checkQuestions(questions ?? []);
    const { refusal } = session.use(settings);
    if (refusal instanceof ConfigurationFailure) recordEvidence({ configurationError: refusal.fault });

    const ranking = await rank({ trigger: "tool", task, scope, questions, signal, progress }, session);
    if (!ranking.reason) return ranking;
    recordEvidence(ranking);
    const message = ranking.reason === "cancelled" ? "The ranking was cancelled." : ranking.notices[0];
    throw new RankingFailure(ranking.reason, message ?? "The listing ran out of time; name fewer directories.");
  },
  report: (ranking) => describeRanking(ranking, ceilings.reportRows),
  reportEvidence: (dto) =>
    dto.reason === "page_unavailable" ? describeRanking({ ...(dto as Ranking), notices: [] }, ceilings.reportRows) : "",
  evidenceFor: (reason) => ({ status: statusOf(reason), reason }),
});
