import type { Answer } from "../../../runtime/call/answer.js";
import type { CallOptions } from "../../../runtime/call/call.js";
import { createToolClient } from "../../../runtime/call/client.js";
import { quotePath } from "../../../runtime/text/printable.js";
import { printAnswer, printLines, runCall } from "../../hosts/cli/terminal.js";
import listMatches from "../../tools/discovery/list-matches.js";
import type { ToolInput, ToolOutput } from "../tools.js";

type Page = Answer<ToolOutput<"list_matches">>;

/** `soffit find -l`. Bare paths go to a program, which follows no cursor, so every page is printed. */
export async function printPaths(input: ToolInput<"list_matches">, workspaceRoot: string | undefined): Promise<void> {
  // The handler gives the whole list whatever the cursor is, so one search serves all pages.
  let found: ReturnType<typeof listMatches.run> | undefined;
  const searchOnce: typeof listMatches = { ...listMatches, run: (...call) => (found ??= listMatches.run(...call)) };
  const client = createToolClient([searchOnce], { workspaceRoot, oneShot: true });

  const printFrom = async (cursor: string | undefined, options: CallOptions): Promise<Page> => {
    const page = await client.answer("list_matches", { ...input, cursor }, options);
    if (!page.dto.ok) return page;
    printLines(
      process.stdout,
      page.dto.matches.map(({ path }) => quotePath(path)),
    );
    return page.dto.next ? printFrom(page.dto.next, options) : page;
  };
  const last = await runCall(client, (options) => printFrom(input.cursor, options));
  if (!last.dto.ok) printAnswer(last);
  else printLines(process.stderr, last.dto.matches.length > 0 ? last.dto.notices : [last.report]);
}
