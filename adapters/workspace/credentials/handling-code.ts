import { ceilings } from "../../../generated/outline/ceilings.js";
import { systemPath } from "../../../runtime/system/path-list.js";
import { isValue } from "../line-kind.js";
import { type Definition, isCallable } from "../outline/definition.js";
import { outlineOf } from "../outline/outline.js";
import { readText } from "../read-text.js";
import { findCredential } from "./screen.js";
import { surroundingsIn } from "./surroundings.js";
import { looksGenerated, looksRandom } from "./values.js";

const QUOTE = /["'`]/;
const WORD = /[^\s"'`,[\]]+/g;

/** Whether a file defines a function and shows no credential, as `Credentials.kt` does and a `secrets.py` may not. */
export function onlyHandlesSecrets(workspace: string, path: string): boolean {
  const file = readText(systemPath(workspace, path), ceilings.text);
  if (!("text" in file)) return false;
  const { text } = file;
  const definitions = outlineOf(path, text)?.definitions ?? [];
  return (
    definitions.some(({ kind }) => isCallable(kind)) &&
    !hasStringConstant(definitions, text) &&
    !hasRandomValue(path, text) &&
    !findCredential(path, text, "")
  );
}

/** In a file of such a name, even `DB = "hunter2"` is taken for a password. */
function hasStringConstant(definitions: readonly Definition[], text: string): boolean {
  const lines = text.split("\n");
  const constants = definitions.filter((definition) => isValue(definition) && !definition.local);
  return constants.some(({ line, end }) => lines.slice(line - 1, end).some((part) => QUOTE.test(part)));
}

/** The screen needs a name such as `token` beside a value. Here the file's own name says as much. */
function hasRandomValue(path: string, text: string): boolean {
  const surroundingsAt = surroundingsIn(path, text);
  for (const { 0: word, index } of text.matchAll(WORD)) {
    const surroundings = surroundingsAt(index);
    if (surroundings === "string" ? looksRandom(word) : surroundings === "comment" && looksGenerated(word)) return true;
  }
  return false;
}
