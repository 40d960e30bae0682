import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
import { groupBy } from "../group-by.js";
import { argumentsFrom } from "../symbols/name.js";
import type { ApiMember, ApiType } from "./model.js";

export interface Overload {
  type: ApiType;
  member: ApiMember;
}

/** A member's name in one type. */
export type Place = [type: ApiType, name: string];

const PARAMETER_MODIFIERS = /^(?:(?:this|ref\/out|ref|out|in|params|scoped|readonly) )+/;

/** Finds the overloads of a name that fit a list of parameters. */
export class OverloadIndex {
  /** Each type's members, by name and by `overloadKey`. */
  readonly #members = new Map<ApiType, Map<string, ApiMember[]>>();
  readonly #parameterTypes = new Map<string, string[]>();

  /** Those with as many parameters as `parameters`, if it is given, and the most of their types. Never `other`. */
  closest(places: Place[], parameters: string | undefined, mayDiffer: boolean, other?: ApiMember): Overload[] {
    const find = (keyOf: (name: string) => string): Overload[] =>
      places.flatMap(([type, name]) =>
        (this.#membersOf(type).get(keyOf(name)) ?? [])
          .slice(0, ceilings.comparedOverloads)
          .flatMap((member) => (member === other ? [] : { type, member })),
      );
    if (!parameters) return find((name) => name);
    const same = find((name) => this.overloadKey({ name, parameters }));
    if (same.length > 0 || !mayDiffer) return same;

    const overloads = find((name) => name);
    const wanted = this.#typesIn(parameters);
    const differences = overloads.map(({ member }) => {
      const types = this.#typesIn(member.parameters);
      return types.length === wanted.length ? types.filter((type, index) => type !== wanted[index]).length : Infinity;
    });
    const fewest = differences.reduce((least, count) => Math.min(least, count), wanted.length);
    return overloads.filter((_, index) => differences[index] === fewest);
  }

  /** The same for a declaration and for a `cref` that names it. */
  overloadKey({ name, parameters }: Pick<ApiMember, "name" | "parameters">): string {
    return `${name}(${this.#typesIn(parameters)})`;
  }

  #membersOf(type: ApiType): Map<string, ApiMember[]> {
    const members =
      this.#members.get(type) ??
      new Map([
        ...groupBy(type.members, ({ name }) => name),
        ...groupBy(type.members, (member) => this.overloadKey(member)),
      ]);
    this.#members.set(type, members);
    return members;
  }

  #typesIn(parameters = "()"): string[] {
    const types = this.#parameterTypes.get(parameters) ?? argumentsFrom(parameters, 0).map(bareType);
    this.#parameterTypes.set(parameters, types);
    return types;
  }
}

/** A parameter's type without namespaces, modifiers, its name and its default value. */
function bareType(parameter: string): string {
  return parameter
    .replace(PARAMETER_MODIFIERS, "")
    .replace(/\b\w+\./g, "")
    .replaceAll(", ", ",")
    .replace(/ .*/, "");
}
