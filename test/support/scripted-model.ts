import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

export interface ScriptedCall {
  name: string;
  arguments?: object;
}

/** One model turn: a tool call, or "stop" to end the agent's run. A function runs when the turn comes. */
export type Turn = ScriptedCall | "stop" | (() => ScriptedCall | Promise<ScriptedCall>);

export const callIdOf = (turn: number): string => `turn${turn}`;

/** A chat-completions endpoint on loopback that plays `turns` in order, and keeps each request it gets. */
export async function startScriptedModel(turns: Turn[]) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const index = requests.push(await json(request)) - 1;
    const scripted = turns[index] ?? "stop";
    const turn = typeof scripted === "function" ? await scripted() : scripted;
    const choice = turn === "stop" ? { delta: { content: "Done." }, finish_reason: "stop" } : callChoice(turn, index);
    response.setHeader("content-type", "text/event-stream");
    for (const event of [JSON.stringify({ id: `reply${index}`, choices: [{ index: 0, ...choice }] }), "[DONE]"]) {
      response.write(`data: ${event}\n\n`);
    }
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const baseUrl = `http://127.0.0.1:${server.address().port}/v1`;
  // The window is wide so that Pi never spends a turn on compaction.
  const provider = {
    baseUrl,
    api: "openai-completions",
    apiKey: "none",
    models: [{ id: "model", contextWindow: 1e7 }],
  };
  return {
    requests,
    id: "script/model",
    modelsFile: JSON.stringify({ providers: { script: provider } }),
    stop: () => server.close().closeAllConnections(),
  };
}

function callChoice(call: ScriptedCall, turn: number) {
  const invocation = { name: call.name, arguments: JSON.stringify(call.arguments ?? {}) };
  const toolCalls = [{ index: 0, id: callIdOf(turn), type: "function", function: invocation }];
  return { delta: { role: "assistant", tool_calls: toolCalls }, finish_reason: "tool_calls" };
}
