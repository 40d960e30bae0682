import { Cuts } from "../cuts.js";
import type { Check } from "../json-size.js";
import type { Operation, OperationTypes, Output } from "../operation.js";
import { clipReport } from "../report.js";
import { type BoundFixture, type CheckFixture, type FitFixture, text } from "./fixture.js";

interface Runner {
  describe(name: string, body: () => void): void;
  it(name: string, body: () => void): void;
}

declare const process: { getBuiltinModule(name: "node:test"): Runner };

/** Whichever runs the tests: Mocha, Jest or Vitest by their globals, or else Node's own runner. */
export const { describe, it } =
  "it" in globalThis ? (globalThis as object as Runner) : process.getBuiltinModule("node:test");

function expectSame(actual: unknown, expected: unknown): void {
  const [got, wanted] = [actual, expected].map((value) => String(JSON.stringify(value)));
  if (got !== wanted) throw new Error(`expected ${wanted?.slice(0, 200)}, but got ${got?.slice(0, 200)}`);
}

export function runCheckFixture(check: Check, { value, violation }: CheckFixture): void {
  const found = check(value);
  expectSame(found && { path: found.path, rule: found.rule, limit: found.limit }, violation);
}

export function runBoundFixture(bound: (facts: unknown, cuts: Cuts) => unknown, { facts, holds }: BoundFixture): void {
  const bounded = bound(facts, new Cuts());
  for (const [path, expected] of holds) {
    expectSame(
      path.reduce((outer, step) => (outer as Record<string, unknown> | undefined)?.[step], bounded),
      expected,
    );
  }
}

/** Follows the cursors, if there are any. Each DTO must pass its check. */
export function runFitFixture(operation: Operation<OperationTypes>, { facts, pages }: FitFixture): void {
  const lengths: number[] = [];
  let cursor: unknown;
  do {
    const dto = operation.bound(facts as Output<OperationTypes>, { cursor }) as Output<OperationTypes> &
      Record<string, unknown>;
    expectSame(operation.checkOutput(dto), undefined);
    if (!pages) return;
    const page = dto[pages.field] as string | unknown[];
    lengths.push((typeof page === "string" ? page.replace("…", "") : page).length);
    cursor = dto["next"];
  } while (cursor);
  const total = (numbers: number[]): number => numbers.reduce((sum, number) => sum + number, 0);
  if (pages.mayShrink) expectSame(total(lengths), total(pages.lengths));
  else expectSame(lengths, pages.lengths);
}

/** Puts each group of fixtures to the function of its name. */
export function describeEach<Subject, Fixture extends { name: string }>(
  subjects: object,
  fixtures: Record<string, Fixture[]>,
  run: (subject: Subject, fixture: Fixture) => void,
): void {
  for (const [name, cases] of Object.entries(fixtures)) {
    describe(name, () => {
      for (const fixture of cases) it(fixture.name, () => run(Reflect.get(subjects, name) as Subject, fixture));
    });
  }
}

export function describeReport<Types extends OperationTypes>(
  { name, report }: Operation<Types>,
  maxima: number[],
): void {
  describe(`the report of ${name}`, () => {
    for (const [index, ceiling] of report.entries()) {
      const max = maxima[index] ?? 0;
      const clip = (length: number): string => clipReport(text(length), ceiling);
      it(`is whole at ${max}`, () => expectSame(clip(max), text(max)));
      it(`is cut at ${max + 1}`, () =>
        expectSame([clip(max + 1).length <= max, /[^x]/.test(clip(max + 1))], [true, true]));
    }
  });
}
