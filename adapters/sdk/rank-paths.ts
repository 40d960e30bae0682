import type { AskSystem1FilesInput, AskSystem1FilesOutput } from "../../generated/ranking/types.js";
import type { Answer } from "../../runtime/answer.js";
import { callTool } from "../../runtime/call.js";
import type { Session } from "../../runtime/session.js";
import { allRows } from "./all-rows.js";
import { describeRanking } from "../d9/result/report.js";
import tool from "../d9/tool.js";

/**
 * `ask_system1_files` for a caller that is no model and ends at once: it takes any number of paths, and every row is
 * inline, since page files do not outlive the session. The report shows `rowCount` of them.
 */
export async function rankPaths(
  { paths, ...input }: AskSystem1FilesInput,
  rowCount: number,
  signal: AbortSignal,
  session: Session,
): Promise<Answer<AskSystem1FilesOutput>> {
  const run: typeof tool.run = (args, context) => tool.run({ ...args, paths }, context);
  const answer = await callTool({ ...tool, run }, input, session, { signal });
  if (!answer.dto.ok) return answer;
  const dto = { ...answer.dto, rows: allRows(answer.dto), first: undefined, next: null };
  return { dto, report: describeRanking(dto, rowCount) };
}
