import fc from "fast-check";
import { least } from "../../codegen/fixtures/sample.js";
import type { Shape, Type } from "../../codegen/model.js";
import { recursIn } from "../../codegen/recursion.js";
import { isCut } from "../../codegen/walk.js";

export interface Flavour {
  /** What strings are made of. */
  pieces: string[];
  /** "any": a value may be wrong in any way. "cuts": only what a bounder may cut goes past its ceiling. */
  faults: "any" | "cuts";
  /** The shapes around the value. */
  open?: Shape[];
}

export const ASCII = ["a", "Z", " ", '"', "\\", "\n", "\u0001", "0"];
export const EVERY_WIDTH = [...ASCII, "é", "语", "😀", "\ud83d", "\ude00", "\u007f", "\u2028"];

const rarely = (rare: fc.Arbitrary<unknown>, usual: fc.Arbitrary<unknown>, odds: number) =>
  fc.oneof({ arbitrary: usual, weight: odds }, { arbitrary: rare, weight: 1 });

export function arbitraryShape(shape: Shape, outer: Flavour): fc.Arbitrary<object> {
  const flavour = { ...outer, open: [...(outer.open ?? []), shape] };
  const levels = flavour.open.filter((one) => recursIn([one], shape)).length;
  const mayBeCut = shape.fields.some(({ type }) => isCut(type));
  if (shape.depth && levels >= shape.depth.max + Number(mayBeCut))
    return fc.constant(least({ kind: "shape", shape }).value);
  const fields = Object.fromEntries(shape.fields.map(({ name, type }) => [name, arbitraryOf(type, flavour)]));
  const requiredKeys = shape.fields.filter(({ optional }) => !optional).map(({ name }) => name);
  const whole = fc.record(fields, { requiredKeys, noNullPrototype: true });
  if (flavour.faults === "cuts") return whole;
  return rarely(fc.record({ ...fields, stray: fc.nat() }, { requiredKeys: requiredKeys.slice(1) }), whole, 60);
}

function arbitraryOf(type: Type, flavour: Flavour): fc.Arbitrary<unknown> {
  const own = arbitraryOfKind(type, flavour);
  const value = type.nullable ? fc.option(own) : own;
  return flavour.faults === "any" ? rarely(fc.constantFrom(null, true, -1, 0.5, "", [], {}), value, 150) : value;
}

function arbitraryOfKind(type: Type, flavour: Flavour): fc.Arbitrary<unknown> {
  const mayOverflow = flavour.faults === "any" || isCut(type) || type.page;
  const near = (max: number) => fc.constantFrom(max, ...(mayOverflow ? [max + 1, max + 2] : []));
  switch (type.kind) {
    case "text": {
      const { ceiling, form } = type;
      if (form && flavour.faults === "cuts") return fc.constant(form.example);
      const seed = fc
        .array(fc.constantFrom(...flavour.pieces), { minLength: 1, maxLength: 4 })
        .map((pieces) => pieces.join(""));
      const length = rarely(near(ceiling.max), fc.nat(Math.min(12, ceiling.max)), type.policy === "clip" ? 2 : 60);
      const text = fc.tuple(seed, length).map(([fill, units]) => "".padEnd(units, fill));
      return form ? rarely(text, fc.constant(form.example), 10) : text;
    }
    case "list":
    case "map": {
      const item = arbitraryOf(type.item, flavour);
      const few = fc.array(item, { minLength: type.min, maxLength: Math.min(type.ceiling.max, type.min + 2) });
      const full = fc.tuple(item, near(type.ceiling.max)).map(([one, length]) => Array(length).fill(one));
      // A full list of full lists would only slow the test down.
      const items = rarely(
        full.filter((list) => JSON.stringify(list[0]).length * list.length < 1e6),
        few,
        isCut(type) ? 3 : 40,
      );
      return type.kind === "list" ? items : items.map((values) => Object.fromEntries(values.entries()));
    }
    case "number": {
      const { min = -1e9, max = 1e9, integer } = type;
      const within = integer
        ? fc.integer({ min, max })
        : fc.double({ min, max, noNaN: true }).map((value) => value + 0);
      return flavour.faults === "any" ? rarely(fc.constantFrom(min - 1, max + 1), within, 60) : within;
    }
    case "json":
      return fc.constantFrom(null, 1.5, "语", [], { a: [false, {}], b: "\n" });
    case "boolean":
      return fc.boolean();
    case "enum":
      return fc.constantFrom(...type.values.map(({ value }) => value));
    case "const":
      return fc.constant(type.value);
    case "union":
      return fc.oneof(...type.options.map((option) => arbitraryOf(option, flavour)));
    case "shape":
      return arbitraryShape(type.shape, flavour);
  }
}
