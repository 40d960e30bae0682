import { ceilings } from "../../../generated/workspace/ceilings.js";
import { findAssignedSecrets } from "./assignments.js";
import { findIssuedTokens } from "./issued-tokens.js";
import { findPositionalSecrets } from "./positions.js";
import type { Span } from "./span.js";

const MARK = "[redacted]";

function* findCredentials(saved: string, key: string, path: string | undefined): Generator<Span> {
  const text = saved.replace(/\r(?!\n)/g, "\n");
  if (key.length >= ceilings.screenedKey) {
    for (let at = text.indexOf(key); at >= 0; at = text.indexOf(key, at + 1)) yield [at, at + key.length];
  }
  yield* findAssignedSecrets(text, path);
  yield* findPositionalSecrets(text);
  yield* findIssuedTokens(text);
}

/** Where a file first shows a credential, if it holds any. `key` is the session's own key to the service. */
export function findCredential(path: string, text: string, key: string): Span | undefined {
  const [first] = findCredentials(text, key, path);
  return first;
}

/** Prose, such as a task, with each credential in it replaced by a mark. */
export function redact(text: string, key: string): string {
  let clean = "";
  let copied = 0;
  for (const [start, end] of [...findCredentials(text, key, undefined)].sort(([one], [other]) => one - other)) {
    if (start >= copied) clean += text.slice(copied, start) + MARK;
    copied = Math.max(copied, end);
  }
  return clean + text.slice(copied);
}
