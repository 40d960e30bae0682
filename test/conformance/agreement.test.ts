import { Value } from "@sinclair/typebox/value";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect } from "chai";
import fc from "fast-check";
import { contracts as publicContracts } from "soffit/contracts/v1";
import { ASCII, arbitraryShape } from "./arbitrary.js";
import { contracts } from "./contracts.js";

/** JSON Schema cannot speak of bytes or depth, so only the generated validator knows those ceilings. */
const isBeyondSchemas = (violation) => /bytes of JSON|levels/.test(violation?.message ?? "");

/** Hosts list no pattern for the language's formats. The call path still checks them. */
const isAboutFormat = (violation) => /not blank|such as 2030/.test(violation?.message ?? "");

const PORTABLE = "type description properties required items enum anyOf minimum maximum default".split(" ");

const keywordsOf = (schema): string[] => [
  ...Object.keys(schema),
  ...[...Object.values(schema.properties ?? {}), schema.items ?? [], schema.anyOf ?? []].flat().flatMap(keywordsOf),
];

for (const { model, validators, schemas, jsonSchema, catalog, fixtures } of contracts) {
  describe(`the validators, TypeBox and Ajv on the ${model.name} contract`, () => {
    const ajv = new Ajv2020({ inlineRefs: false, code: { optimize: false } });
    ajv.addSchema(jsonSchema, "contract");

    function expectAgreement(name: string, value: unknown, label: string): boolean {
      const json = JSON.parse(JSON.stringify(value));
      const violation = validators[`check${name}`](json);
      if (isBeyondSchemas(violation)) return false;
      expect(ajv.getSchema(`contract#/$defs/${name}`)(json), `Ajv, ${name} ${label}`).to.equal(!violation);
      const typeBox = schemas[`${name}Schema`];
      if (typeBox) expect(Value.Check(typeBox, json), `TypeBox, ${name} ${label}`).to.equal(!violation);
      return !violation;
    }

    it("agree on every fixture", () => {
      for (const [check, cases] of Object.entries(fixtures)) {
        for (const { name, value } of cases) expectAgreement(check.slice("check".length), value, name);
      }
    });

    it("agree on random values, valid and not", () => {
      const verdicts = model.shapes.flatMap((shape) =>
        fc
          .sample(arbitraryShape(shape, { pieces: ASCII, faults: "any" }), { seed: 1, numRuns: 60 })
          .map((value, index) => expectAgreement(shape.name, value, `sample ${index}`)),
      );
      expect(verdicts).to.include.members([true, false]);
    });

    for (const { name, typeName, input, success, failure } of model.operations) {
      it(`agree with the output schema that hosts list for ${name}`, () => {
        const listed = ajv.compile(catalog[name].outputSchema);
        for (const fixture of [success, failure].flatMap((shape) => fixtures[`check${shape.name}`])) {
          const violation = validators[`check${typeName}Output`](fixture.value);
          if (isBeyondSchemas(violation) || isAboutFormat(violation)) continue;
          expect(listed(fixture.value), fixture.name).to.equal(!violation);
        }
      });

      it(`take no arguments that the schema for models refuses for ${name}`, () => {
        const listed = ajv.compile(catalog[name].inputSchema);
        const valid = fixtures[`check${input.name}`].filter(({ violation }) => !violation);
        expect(valid.filter(({ value }) => !listed(value)).map((fixture) => fixture.name)).to.deep.equal([]);
      });

      it(`are shown to models with only the keywords that every provider takes for ${name}`, () => {
        expect(keywordsOf(catalog[name].inputSchema).filter((keyword) => !PORTABLE.includes(keyword))).to.deep.equal(
          [],
        );
      });
    }
  });
}

describe("length units", () => {
  it("are UTF-16 units in the validators and code points in JSON Schema", () => {
    const { inputSchema, explainInput, ceilings } = publicContracts.discover_candidate_files;
    const args = { queries: [{ pattern: "😀".repeat(ceilings.pattern), mode: "literal" }] };
    expect(explainInput(args)).to.include({ path: "queries[0].pattern", rule: "ceiling" });
    expect(new Ajv2020().validate(inputSchema, args)).to.equal(true);
  });
});
