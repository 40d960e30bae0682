import type { LineKind } from "../../generated/discovery/types.js";
import type { MatchedLine } from "../ripgrep/stream.js";
import type { Definition } from "./outline/definition.js";
import type { Outline } from "./outline/outline.js";

/** What a match is to the code around it. */
export interface LineRole {
  kind: LineKind;
  /** What the line defines, or else the innermost definition that holds it. */
  definition: Definition | undefined;
}

/** The word index often knows a line's role already. */
export interface ClassifiedLine extends MatchedLine {
  role?: LineRole;
  /** How much of a long line's start is not in `text`. */
  skipped?: number;
}

const VALUES: ReadonlySet<Definition["kind"]> = new Set(["variable", "constant", "field", "property", "variant"]);

export const isValue = ({ kind }: Definition): boolean => VALUES.has(kind);

/** `start` and `end` are the match's place in the line, and `matched` is its text. */
export function classifyLine(
  outline: Outline | undefined,
  { line, start, end, matched }: { line: number; start: number; end: number; matched: string },
): LineRole {
  if (!outline) return { kind: "text", definition: undefined };
  const counts = (definition: Definition): boolean => !(definition.local && isValue(definition));
  // The name may stand twice, as in `func (f *Foo) Foo()`, and the match is only one of them.
  const isMatched = ({ line: nameLine, column, name }: Definition): boolean =>
    nameLine === line && (name === matched || (column < end && start < column + name.length));
  const own = outline.enclosing(line, (definition) => counts(definition) && isMatched(definition));
  if (own && !outline.isProse) return { kind: own.declaration ? "declaration" : "definition", definition: own };

  // A value on one line says nothing that the line does not.
  const definition = outline.enclosing(
    line,
    (around) => counts(around) && !(isValue(around) && around.start === around.end),
  );
  if (outline.isProse) return { kind: "text", definition };
  const context = outline.contextAt(line, start);
  return { kind: context === "code" ? "use" : context, definition };
}
