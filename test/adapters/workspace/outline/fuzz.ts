// Run by limits.test.ts in a process with little heap and time. It throws at the first outline that is malformed.
import { ok } from "node:assert";
import fc from "fast-check";
import { mayDefine } from "#adapters/workspace/outline/may-define.js";
import { outlineOf } from "#adapters/workspace/outline/outline.js";
import { runs } from "../../../support/soak.js";
import { SAMPLES } from "./samples.js";

/** Long enough that work which grows with the square of the length stands out. */
const REPEATED_LENGTH = 150_000;

function check(path: string, text: string): void {
  const lines = text.split("\n");
  let previousStart = 1;
  const outline = outlineOf(path, text);
  for (const { name, line, column, start, end } of outline?.definitions ?? []) {
    ok(
      previousStart <= start && start <= line && line <= end && end <= lines.length,
      `${name} ${start} ${line} ${end}`,
    );
    ok(name.includes("\n") || lines[line - 1].startsWith(name, column), `${name} is not at ${line}:${column}`);
    previousStart = start;
  }
  for (let line = 1; outline && line <= Math.min(lines.length, 50); line++) {
    const innermost = outline.definitions.findLast(({ start, end }) => start <= line && line <= end);
    ok(outline.enclosing(line) === innermost, `line ${line} is not in ${innermost?.name}`);
  }
  mayDefine(lines[0], "a");
}

for (const [path, { text }] of Object.entries(SAMPLES)) {
  const tokens = text.match(/\w+|\s+|[^]/g);
  const index = fc.nat(tokens.length);
  const piece = fc.tuple(index, fc.nat(12)).map(([from, length]) => tokens.slice(from, from + length).join(""));
  const stray = fc.constantFrom(..."a \n\r\t\\'\"`/*#<>()[]{}=,;:.@$%~?-é\ud83d\0");
  const pieces = (maxLength: number) => fc.array(fc.oneof(piece, stray), { maxLength }).map((all) => all.join(""));

  const edited = fc.property(index, pieces(30), index, (cut, inserted, resume) =>
    check(path, tokens.slice(0, cut).join("") + inserted + tokens.slice(resume).join("")),
  );
  fc.assert(edited, { seed: 14, numRuns: runs(150, 5000) });

  const repeated = fc.property(index, fc.oneof(stray, pieces(3)), (at, unit) =>
    check(path, tokens.toSpliced(at, 0, unit.repeat(REPEATED_LENGTH / (unit.length || 1))).join("")),
  );
  fc.assert(repeated, { seed: 14, numRuns: runs(5, 300), endOnFailure: true });
}
