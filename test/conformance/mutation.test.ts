import { expect } from "chai";
import * as cuts from "#generated/support/cuts.js";
import * as formats from "#generated/support/formats.js";
import * as freeJson from "#generated/support/free-json.js";
import * as jsonSize from "#generated/support/json-size.js";
import * as violation from "#generated/support/violation.js";
import { isCut, typesUnder } from "../../codegen/walk.js";
import { worstCase } from "../../codegen/worst-case.js";
import { runBoundFixture, runCheckFixture } from "../../generated/support/tests/describe.js";
import { contracts } from "./contracts.js";

/** A ceiling where it decides, as opposed to where a message quotes it. */
const DECIDING_CEILING = /(?<!return over\(.*)\bceilings\.\w+/g;
const FUNCTION = /^export function (\w+)\([^]*?^\}/gm;

function passes(run, subject, cases = []): boolean {
  try {
    for (const fixture of cases) run(subject, fixture);
    return true;
  } catch {
    return false;
  }
}

/** How many ceilings the functions of `code` decide by, and those that can be off by one with no fixture failing. */
function mutate(code: string, scope: object, run, fixtures, isExempt: (name: string) => boolean) {
  const functions = [...code.matchAll(FUNCTION)].map(([source, name]) => ({
    name,
    source: source.slice("export ".length),
  }));
  const survivors = [];
  let sites = 0;
  for (const { name, source } of functions.filter((one) => !isExempt(one.name))) {
    // Those that call it come along, so that a recursion comes back to the changed function.
    const callers = functions.filter((other) => other.name !== name && other.source.includes(`${name}(`));
    const compile = (text: string) =>
      new Function(...Object.keys(scope), `${callers.map((one) => one.source).join("\n")}\n${text}\nreturn ${name}`)(
        ...Object.values(scope),
      );
    expect(passes(run, compile(source), fixtures[name]), `${name} unchanged`).to.equal(true);
    for (const { 0: ceiling, index } of source.matchAll(DECIDING_CEILING)) {
      sites++;
      for (const shift of ["+ 1", "- 1"]) {
        const mutant = `${source.slice(0, index)}(${ceiling} ${shift})${source.slice(index + ceiling.length)}`;
        if (passes(run, compile(mutant), fixtures[name])) survivors.push(`${name}: ${ceiling} ${shift}`);
      }
    }
  }
  return { sites, survivors };
}

for (const { model, validators, bounders, codeOf, fixtures, boundFixtures } of contracts) {
  describe(`the generated tests of the ${model.name} contract`, () => {
    const ceilings = Object.fromEntries(model.ceilings.map(({ name, max }) => [name, max]));
    const scope = { ...cuts, ...formats, ...freeJson, ...jsonSize, ...violation, ...validators, ...bounders, ceilings };

    it("fail whenever one ceiling in a validator is off by one", () => {
      // No DTO of such a tool can reach its budget, so no test can tell one budget from the next.
      const unreachable = model.operations
        .filter((operation) => worstCase(operation).whole < operation.budget.max)
        .map(({ typeName }) => `check${typeName}Output`);
      const code = codeOf("validators");
      const { sites, survivors } = mutate(code, scope, runCheckFixture, fixtures, (name) => unreachable.includes(name));
      expect(sites).to.be.at.least(code.match(/\bover\(.*ceilings\./g)?.length ?? 0);
      expect(survivors).to.deep.equal([]);
    });

    if (model.operations.length === 0) return;
    it("fail whenever one ceiling in a bounder is off by one", () => {
      // With nothing to cut, a recursive shape's bounder uses the depth only to stop; its validator refuses the rest.
      const uncut = model.shapes.filter((shape) => shape.depth && !typesUnder([shape]).some(isCut));
      const isExempt = (name: string) => uncut.some((shape) => name === `bound${shape.name}`);
      const { sites, survivors } = mutate(codeOf("bounders"), scope, runBoundFixture, boundFixtures, isExempt);
      expect(sites).to.be.above(0);
      expect(survivors).to.deep.equal([]);
    });
  });
}
