import { closest, distance } from "fastest-levenshtein";

export interface Problem {
  file: string;
  line: number;
  column: number;
  /** The line that the problem is on, and how much of it to underline. */
  lineText: string;
  width: number;
  code: string;
  message: string;
  hint: string;
}

/** Something for the spec's author to mend, as opposed to a bug of the generator. */
export class AuthorError extends Error {}

export function formatProblems(problems: Problem[]): string {
  const inOrder = problems.toSorted(
    (one, other) => one.file.localeCompare(other.file, "en") || one.line - other.line || one.column - other.column,
  );
  const texts = new Set(inOrder.map(formatProblem));
  return [...texts, `${texts.size} ${texts.size === 1 ? "error" : "errors"} in the spec.`].join("\n\n");
}

function formatProblem({ file, line, column, lineText, width, code, message, hint }: Problem): string {
  const gutter = " ".repeat(String(line).length);
  return [
    `${file}:${line}:${column} error ${code}: ${message}`,
    `  ${line} | ${lineText}`,
    `  ${gutter} | ${" ".repeat(column - 1)}${"^".repeat(width)}`,
    `  hint: ${hint}`,
  ].join("\n");
}

/** This language's word for what JSON Schema, Zod and TypeScript call otherwise. */
const SYNONYMS = new Map(
  Object.entries({
    doc: ["description", "summary"],
    input: ["inputSchema", "arguments", "args", "parameters", "params"],
    result: ["output", "outputSchema", "returns"],
    operations: ["tools"],
    ceilings: ["limits"],
    deadline: ["timeout"],
    of: ["items"],
    oneOf: ["anyOf", "union"],
    min: ["minimum", "minItems"],
    max: ["maximum"],
    utf16: ["chars", "characters"],
    milliseconds: ["ms"],
    boolean: ["bool"],
    integer: ["int"],
    number: ["float", "double"],
  }).flatMap(([ours, theirs]) => theirs.map((word) => [word, ours])),
);

/** A hint for a name that is not among `known`: its synonym, or the nearest one if any is near, or else all of them. */
export function suggest(name: string, known: readonly string[]): string {
  if (known.length === 0) return "none is defined yet";
  const same = known.find((word) => word === SYNONYMS.get(name) || word.toLowerCase() === name.toLowerCase());
  const nearest = same ?? closest(name, known);
  const isNear = same || distance(name.toLowerCase(), nearest.toLowerCase()) <= Math.max(2, name.length / 3);
  return isNear ? `did you mean "${nearest}"?` : `choose from ${known.join(", ")}`;
}
