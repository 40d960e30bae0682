import type { AskSystem1FilesOutput, CommandRequest } from "../../../generated/ranking/types.js";
import { checkCommandRequest } from "../../../generated/ranking/validators.js";
import type { Answer } from "../../../runtime/call/answer.js";
import { callTool } from "../../../runtime/call/call.js";
import type { Session } from "../../../runtime/system/session.js";
import tool, { rankNamed } from "./tool.js";

/** `ask_system1_files` for the command, which takes more paths than a model would write, and ranks nothing for none. */
export function rankPaths(
  request: CommandRequest,
  signal: AbortSignal,
  session: Session,
): Promise<Answer<AskSystem1FilesOutput>> {
  const operation = { ...tool.operation, checkInput: checkCommandRequest };
  return callTool({ ...tool, operation, run: rankNamed }, request, session, { signal });
}
