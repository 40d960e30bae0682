import { expect } from "chai";
import { describe, it } from "mocha";
import { Cuts } from "../cuts.js";
import { clipReport } from "../report.js";
import { type BoundFixture, type CheckFixture, text } from "./fixture.js";

export function runCheckFixture(check, { value, violation }: CheckFixture): void {
  const found = check(value);
  expect(found && { path: found.path, rule: found.rule, limit: found.limit }).to.deep.equal(violation);
}

export function describeValidators(validators, fixtures: Record<string, CheckFixture[]>): void {
  for (const [name, cases] of Object.entries(fixtures)) {
    describe(name, () => {
      for (const fixture of cases) it(fixture.name, () => runCheckFixture(validators[name], fixture));
    });
  }
}

export function describeBounders(bounders, fixtures: Record<string, BoundFixture[]>): void {
  for (const [name, cases] of Object.entries(fixtures)) {
    describe(name, () => {
      for (const fixture of cases) {
        it(
          fixture.name,
          () => void expect(bounders[name](fixture.facts, new Cuts())).to.deep.nested.include(fixture.holds),
        );
      }
    });
  }
}

export function describeReport(operation, maxima: number[]): void {
  describe(`the report of ${operation.name}`, () => {
    for (const [index, max] of maxima.entries()) {
      const clip = (length: number): string => clipReport(text(length), operation.report[index]);
      it(`is whole at ${max}`, () => void expect(clip(max)).to.equal(text(max)));
      it(`is cut at ${max + 1}`, () =>
        void expect(clip(max + 1))
          .to.have.length(max)
          .and.not.equal(text(max)));
    }
  });
}
