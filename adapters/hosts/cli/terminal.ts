import type { Answer } from "../../../runtime/call/answer.js";
import type { CallOptions } from "../../../runtime/call/call.js";
import { printable, printableJson } from "../../../runtime/text/printable.js";
import type { Progress } from "../../../runtime/call/tool.js";
import { STOP_SIGNALS } from "../stop-signals.js";

export const EXIT = { ok: 0, failure: 1, usage: 2 } as const;

/** Runs `work` with a signal that Ctrl-C fires, then closes the client. A second Ctrl-C kills. */
export async function runInterruptibly<Value>(
  client: { close(): Promise<void> },
  work: (signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
  const controller = new AbortController();
  const stop = (name: NodeJS.Signals): void => {
    if (!controller.signal.aborted) return controller.abort();
    process.off(name, stop).kill(process.pid, name);
  };
  // Not `once`: libraries that clean up on exit end the process when they find no other listener.
  for (const name of STOP_SIGNALS) process.on(name, stop);
  try {
    return await work(controller.signal);
  } finally {
    for (const name of STOP_SIGNALS) process.off(name, stop);
    await client.close();
  }
}

/** Makes a command's one call, and sets the exit code from its DTO. Progress shows in a terminal, or if asked. */
export async function runCall<Dto extends { ok: boolean }>(
  client: { close(): Promise<void> },
  call: (options: CallOptions) => Promise<Answer<Dto>>,
  progress = process.stderr.isTTY,
): Promise<Answer<Dto>> {
  const onProgress = progress ? showProgress : undefined;
  const answer = await runInterruptibly(client, (signal) => call({ signal, onProgress }));
  if (progress && process.stderr.isTTY) overwriteLine("");
  process.exitCode = answer.dto.ok ? EXIT.ok : EXIT.failure;
  return answer;
}

/** Prints the DTO as JSON, or else the report: a success to standard output, a failure to standard error. */
export function printAnswer({ dto, report }: Answer<{ ok: boolean }>, { json }: { json?: boolean } = {}): void {
  if (json) printJson(dto);
  else (dto.ok ? process.stdout : process.stderr).write(`${report}\n`);
}

export function printLines(stream: NodeJS.WriteStream, lines: string[]): void {
  stream.write(printable(lines.map((line) => `${line}\n`).join("")));
}

/** Indented for a person, compact for a pipe. */
export function printJson(value: unknown): void {
  process.stdout.write(`${printableJson(value, process.stdout.isTTY ? 2 : undefined)}\n`);
}

function showProgress({ message }: Progress): void {
  if (process.stderr.isTTY) overwriteLine(message.slice(0, (process.stderr.columns || 80) - 1));
  else process.stderr.write(`${message}\n`);
}

function overwriteLine(text: string): void {
  process.stderr.cursorTo(0);
  process.stderr.write(text);
  process.stderr.clearLine(1);
}
