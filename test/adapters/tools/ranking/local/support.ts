import { expect } from "chai";
import { allRows, type Client, createClient, type ToolInput } from "soffit";
import { cleanEnv } from "../../../../support/workspace.js";

type Input = ToolInput<"ask_system1_files">;

/** Runs `work` with a client on `workspaceRoot`, and closes it. */
export async function inWorkspace<Value>(
  workspaceRoot: string,
  work: (client: Client) => Promise<Value>,
  env = cleanEnv(),
) {
  const client = createClient({ workspaceRoot, env });
  try {
    return await work(client);
  } finally {
    await client.close();
  }
}

/** A ranking with all its rows; of the whole workspace, unless `scope` says otherwise. */
export async function rank(client: Client, task: string, scope: Input = { directories: ["."] }) {
  const dto = await client.call("ask_system1_files", { task, ...scope });
  if (!dto.ok) return expect.fail(dto.error.message);
  return { ...dto, rows: allRows(dto) };
}

export function rankOnce(workspaceRoot: string, task: string, scope?: Input) {
  return inWorkspace(workspaceRoot, (client) => rank(client, task, scope));
}
