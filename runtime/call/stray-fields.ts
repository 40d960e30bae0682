// The bounder copies only the spec's fields. So after an optional field is renamed in the spec, a handler that still
// uses the old name would lose it from every answer. These types make that fail to compile.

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
