import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "chai";
import * as jsonSize from "#generated/support/json-size.js";
import * as violation from "#generated/support/violation.js";
import { runCheckFixture } from "../../generated/support/tests/describe.js";
import { worstCase } from "../../codegen/worst-case.js";
import { contracts } from "./contracts.js";

/** A ceiling where it decides, as opposed to where a message quotes it. */
const DECIDING_CEILING = /(?<=> |checkWithin\()ceilings\.\w+/g;

function passes(check, cases): boolean {
  try {
    for (const fixture of cases) runCheckFixture(check, fixture);
    return true;
  } catch (error) {
    if (error.name !== "AssertionError") throw error;
    return false;
  }
}

for (const { model, validators, fixtures } of contracts) {
  describe(`the generated tests of the ${model.name} contract`, () => {
    const ceilings = Object.fromEntries(model.ceilings.map(({ name, max }) => [name, max]));
    const scope = { ...jsonSize, ...violation, ...validators, ceilings };
    const compile = (source: string) =>
      new Function(...Object.keys(scope), `return ${source}`)(...Object.values(scope));
    // No DTO of such a tool can reach its budget, so no test can tell one budget from the next.
    const unreachable = model.operations
      .filter((operation) => worstCase(operation).whole < operation.budget.max)
      .map(({ typeName }) => `check${typeName}Output`);

    it("fail whenever one ceiling in the emitted validator is off by one", () => {
      const survivors = [];
      let mutated = 0;
      for (const [name, check] of Object.entries(validators)) {
        const source = String(check);
        const sites = [...source.matchAll(DECIDING_CEILING)];
        if (sites.length > 0) expect(passes(compile(source), fixtures[name]), `${name} unchanged`).to.equal(true);
        for (const { 0: ceiling, index } of sites) {
          mutated++;
          for (const shift of ["+ 1", "- 1"]) {
            const mutant = `${source.slice(0, index)}(${ceiling} ${shift})${source.slice(index + ceiling.length)}`;
            if (passes(compile(mutant), fixtures[name]) && !unreachable.includes(name))
              survivors.push(`${name}: ${ceiling} ${shift}`);
          }
        }
      }
      const emitted = readFileSync(
        fileURLToPath(import.meta.resolve(`#generated/${model.name}/validators.js`)),
        "utf8",
      );
      expect(mutated).to.be.at.least(emitted.match(/\b(over|checkWithin)\((?:[^()]*, )?ceilings\./g)?.length ?? 0);
      expect(survivors).to.deep.equal([]);
    });
  });
}
