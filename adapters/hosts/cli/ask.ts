import { createInterface } from "node:readline/promises";
import { printable } from "../../../runtime/text/printable.js";

/** One line from the person at the terminal. Ctrl-C and Ctrl-D back out. */
export async function ask(question: string, suggestion?: string): Promise<string | undefined> {
  const prompt = printable(`${question}${suggestion ? ` [${suggestion}]` : ""}: `);
  const terminal = createInterface({ input: process.stdin, output: process.stderr, prompt });
  try {
    terminal.prompt();
    for await (const line of terminal) return line.trim();
    return undefined;
  } finally {
    terminal.close();
  }
}
