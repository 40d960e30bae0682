import type { AskSystem1FilesOutput, CommandRequest } from "../../generated/ranking/types.js";
import { checkCommandRequest } from "../../generated/ranking/validators.js";
import type { Answer } from "../../runtime/answer.js";
import { callTool } from "../../runtime/call.js";
import type { Session } from "../../runtime/session.js";
import tool from "../d9/tool.js";

export { describeGaps, describeRanking } from "../d9/result/report.js";

/** `ask_system1_files` under the command's input contract, which takes more paths than a model would write. */
export function rankPaths(
  request: CommandRequest,
  signal: AbortSignal,
  session: Session,
): Promise<Answer<AskSystem1FilesOutput>> {
  const operation = { ...tool.operation, checkInput: checkCommandRequest };
  return callTool({ ...tool, operation }, request, session, { signal });
}
