import { expect } from "chai";
import fc from "fast-check";
import { Cuts } from "#generated/support/cuts.js";
import { JsonSize, jsonBytes } from "#generated/support/json-size.js";
import type { Shape, Type } from "../../codegen/model.js";
import { tagOf, tallyPaths } from "../../codegen/walk.js";
import { arbitraryShape, EVERY_WIDTH } from "./arbitrary.js";
import { contracts } from "./contracts.js";

const at = (value, path: string[]) => path.reduce((outer, name) => outer?.[name], value);

/** Walks facts and their bounded form together, and counts what was cut. */
function compare(type: Type, facts, bounded, cut: { clipped: number; omitted: number }): void {
  if (facts === undefined && (type.kind === "boolean" || type.kind === "number")) return; // A cut may add it.
  if (facts === undefined || facts === null) return void expect(bounded).to.equal(facts);
  if (type.kind === "shape") return compareShape(type.shape, facts, bounded, cut);
  if (type.kind === "union" && tagOf(type.options)) {
    const { field, cases } = tagOf(type.options);
    return compareShape(cases.find(({ value }) => value === facts[field]).shape, facts, bounded, cut);
  }
  if (type.kind === "union" && typeof facts === "string") {
    const text = type.options.find(({ kind }) => kind === "text");
    if (text) return compare(text, facts, bounded, cut);
  }
  if (type.page && type.kind === "text") return; // The tests of pages follow split text.
  if (type.page && type.pool) {
    const fields = type.item.shape.fields.filter(({ name }) => name !== type.pool.field);
    return compare({ ...type, pool: undefined, item: { kind: "shape", shape: { fields } } }, facts, bounded, cut);
  }
  if (type.kind === "list") {
    if (!type.page || type.page.omitted) cut.omitted += facts.length - bounded.length;
    if (type.policy === "all") expect(bounded).to.have.length(facts.length);
    const head = { last: 0, ends: Math.floor(bounded.length / 2) }[type.policy] ?? bounded.length;
    const kept = facts.toSpliced(head, facts.length - bounded.length);
    for (const [index, item] of bounded.entries()) compare(type.item, kept[index], item, cut);
  } else if (type.kind === "map") {
    expect(Object.keys(bounded)).to.deep.equal(Object.keys(facts));
    for (const key of Object.keys(facts)) compare(type.item, facts[key], bounded[key], cut);
  } else if (type.kind === "text" && type.policy === "clip") {
    expect(bounded.isWellFormed()).to.equal(true);
    if (bounded === facts.toWellFormed()) return;
    cut.clipped++;
    const [head, tail] = bounded.split(/\n\[….*…\]\n|…/);
    expect([facts.toWellFormed().startsWith(head), facts.toWellFormed().endsWith(tail)]).to.deep.equal([true, true]);
    if (type.keep !== "ends") expect(type.keep ? head : tail).to.equal("");
  } else if (type.kind !== "number" && type.kind !== "boolean") {
    expect(bounded, "an identity").to.deep.equal(facts);
  }
}

function compareShape(shape: Shape, facts, bounded, cut): void {
  for (const { name, type } of shape.fields) {
    const clippedBefore = cut.clipped;
    compare(type, facts[name], bounded[name], cut);
    if (!facts[name] || type.page) continue;
    const dropped = facts[name].length - bounded[name].length;
    if (type.omitted && type.kind === "list")
      expect(at(bounded, type.omitted) - (at(facts, type.omitted) ?? 0), name).to.equal(dropped);
    if (type.kept) expect(at(bounded, type.kept), name).to.equal(bounded[name].length);
    const flag = type.flag ?? type.pool?.flag;
    const isCut = type.pool
      ? dropped > 0 ||
        facts[name].some((item, index) => item[type.pool.field].length > bounded[name][index][type.pool.field].length)
      : cut.clipped > clippedBefore;
    if (flag && isCut) expect(at(bounded, flag), name).to.equal(true);
  }
}

for (const { model, validators, bounders } of contracts) {
  for (const { name, typeName, input, success, failure, budget, shed, paged } of model.operations) {
    describe(`the bounder of ${name}`, () => {
      const [bound, check] = [bounders[`bound${typeName}Output`], validators[`check${typeName}Output`]];
      const flavour = { pieces: EVERY_WIDTH, faults: "cuts" } as const;
      const calls = fc.record({
        facts: fc.oneof({ arbitrary: arbitraryShape(success, flavour), weight: 4 }, arbitraryShape(failure, flavour)),
        args: arbitraryShape(input, flavour).map((args) => ({ ...args, cursor: undefined })),
      });
      const forEachCall = (property) => () =>
        fc.assert(
          fc.property(calls, ({ facts, args }) => void property(facts, bound(facts, args), args)),
          { seed: 2, numRuns: 60, endOnFailure: true },
        );

      it(
        "passes the check, unless what may not be shed is over the budget",
        forEachCall((_, dto) => {
          if (jsonBytes(dto) <= budget.max) return expect(check(dto)).to.equal(undefined);
          expect(check(dto)).to.include({ rule: "budget" });
          const itemsLeft = shed.flatMap((path) =>
            path.reduce((values, step) => values.flatMap((value) => value[step] ?? []), [dto]),
          );
          expect(itemsLeft.filter((left) => typeof left !== "string")).to.deep.equal([]);
        }),
      );

      it(
        "changes nothing the second time",
        forEachCall((_, dto, args) => {
          // A page that is bounded again is all of its list, so it has no next.
          const added = Object.entries(dto).filter(([field]) => paged?.addedFields.includes(field));
          expect({ ...bound(dto, args), ...Object.fromEntries(added) }).to.deep.equal(dto);
        }),
      );

      it(
        "keeps identities, keeps text well formed, and accounts for every cut",
        forEachCall((facts, dto, args) => {
          const shape = dto.ok ? success : failure;
          const cut = { clipped: 0, omitted: 0 };
          const fields = shape.fields.filter((field) => !paged?.addedFields.includes(field.name));
          compareShape({ ...shape, fields }, facts, dto, cut);
          // A cut inside an item that was then shed stays in the tally.
          const mayHaveShed = jsonBytes(bounders[`bound${shape.name}`](facts, new Cuts(args))) > budget.max - 100;
          for (const tally of ["clipped", "omitted"] as const) {
            for (const path of tallyPaths(shape, tally).filter((path) => at(facts, path) !== undefined)) {
              expect(at(dto, path) - at(facts, path), tally).to.be.within(
                cut[tally],
                mayHaveShed ? Infinity : cut[tally],
              );
            }
          }
        }),
      );

      it(
        "leaves the facts as they were",
        forEachCall((facts, _, args) => {
          const before = JSON.stringify(facts);
          bound(facts, args);
          expect(JSON.stringify(facts)).to.equal(before);
        }),
      );

      it(
        "is never measured under its true size, and exactly if it has no surrogates",
        forEachCall((_, dto) => {
          const checkShape = validators[`check${(dto.ok ? success : failure).name}`];
          const size = new JsonSize();
          checkShape(dto, size);
          const pairs = JSON.stringify(dto).match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0;
          expect(size.tightBound()).to.be.within(jsonBytes(dto), jsonBytes(dto) + 8 * pairs);
          expect(size.quickBound()).to.be.at.least(size.tightBound());
        }),
      );
    });
  }
}
