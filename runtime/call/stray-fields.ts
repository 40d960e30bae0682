import type { JsonSchema } from "../../generated/support/operation.js";
import { isObject } from "../../generated/support/violation.js";

// The bounder copies only the spec's fields. So after an optional field is renamed in the spec, a handler that still
// uses the old name would lose it from every answer. These two checks make that fail: in the types, and in tests.

/** The paths of the fields that `Facts` has and `Contract` has not. `Levels` stops at recursive types. */
export type StrayFields<Facts, Contract, Path extends string = "", Levels extends 0[] = []> = Levels["length"] extends 8
  ? never
  : unknown extends Contract | Facts
    ? never
    : Facts extends readonly (infer Item)[]
      ? StrayFields<Item, ItemOf<Contract>, Path, [0, ...Levels]>
      : Facts extends object
        ? {
            [Name in keyof Facts & string]-?: [Facts[Name]] extends [undefined]
              ? never
              : [FieldOf<Contract, Facts, Name>] extends [never]
                ? `${Path}${Name}`
                : StrayFields<Facts[Name], FieldOf<Contract, Facts, Name>, `${Path}${Name}.`, [0, ...Levels]>;
          }[keyof Facts & string]
        : never;

type ItemOf<List> = List extends readonly (infer Item)[] ? Item : never;

/** The type of `Name` in those alternatives of `Contract` that `Facts` can be. */
type FieldOf<Contract, Facts, Name> = Contract extends object
  ? IsOtherCase<Facts, Contract> extends true
    ? never
    : Name extends keyof Contract
      ? Contract[Name]
      : never
  : never;

type IsOtherCase<Facts, Contract> = true extends {
  [Name in keyof Facts & keyof Contract]-?: [Facts[Name] & Contract[Name]] extends [never] ? true : false;
}[keyof Facts & keyof Contract]
  ? true
  : false;

/** Nothing, or a demand that no argument can meet and whose text names the stray fields. */
export type NoStrayFields<Facts, Contract> = [StrayFields<Facts, Contract>] extends [never]
  ? unknown
  : { "these fields are not in the spec": StrayFields<Facts, Contract> };

/** The path of the first field in `facts` that `schema` does not name. */
export function findStrayField(facts: unknown, schema: JsonSchema, path = ""): string | undefined {
  const { anyOf, items, properties, additionalProperties } = schema as Partial<Subschemas>;
  if (anyOf) {
    const strays = anyOf.filter((option) => mayBe(facts, option)).map((option) => findStrayField(facts, option, path));
    return strays.includes(undefined) ? undefined : strays[0];
  }
  if (Array.isArray(facts)) return items && facts.map((item) => findStrayField(item, items, path)).find(Boolean);
  if (!isObject(facts) || additionalProperties === undefined) return undefined;
  const strays = Object.entries(facts).map(([name, value]) => {
    const inner = properties && Object.hasOwn(properties, name) ? properties[name] : additionalProperties;
    if (value === undefined) return undefined;
    return inner ? findStrayField(value, inner, `${path}${name}.`) : path + name;
  });
  return strays.find(Boolean);
}

interface Subschemas {
  anyOf: JsonSchema[];
  items: JsonSchema;
  properties: Record<string, JsonSchema>;
  additionalProperties: JsonSchema | false;
}

/** Whether `option` is the alternative that `facts` is meant as, by its type and its constant fields. */
function mayBe(facts: unknown, option: JsonSchema): boolean {
  if (!isObject(facts)) return Array.isArray(facts) && option.type === "array";
  const fields = Object.entries((option as Partial<Subschemas>).properties ?? {});
  const isOtherCase = fields.some(([name, field]) => "const" in field && name in facts && facts[name] !== field.const);
  return option.type === "object" ? !isOtherCase : "anyOf" in option;
}
