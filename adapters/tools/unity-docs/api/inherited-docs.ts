import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
import { groupBy } from "../group-by.js";
import { argumentsFrom } from "../symbols/name.js";
import { type ApiMember, type ApiType, type DocParts, type Reference, splitPath, withoutArity } from "./model.js";
import type { TypeIndex } from "./type-index.js";

/** A type, or one of its members. */
interface Target {
  type: ApiType;
  member?: ApiMember;
}

const OBJECT_METHODS = new Set(["Equals", "GetHashCode", "ToString"]);
const PARAMETER_MODIFIERS = /^(?:(?:this|ref\/out|ref|out|in|params|scoped|readonly) )+/;

/** Fills in `<inheritdoc>`, and gives an undocumented override the summary of what it overrides. */
export class InheritedDocs {
  readonly #index: TypeIndex;
  readonly #resolved = new Map<ApiType | ApiMember, DocParts>();
  /** Each type's overloads, by name. */
  readonly #members = new Map<ApiType, Map<string, ApiMember[]>>();
  readonly #parameterTypes = new Map<string, string[]>();
  /** By name and parameters, the first member that has a summary of its own. */
  readonly #namesakes = new Map<string, string>();

  constructor(types: ApiType[], index: TypeIndex) {
    this.#index = index;
    for (const type of types) {
      this.#members.set(
        type,
        groupBy(type.members, ({ name }) => name),
      );
      for (const member of type.members) {
        const summary = !type.bases && member.comment?.parts.get("summary");
        if (summary && !this.#namesakes.has(namesakeKey(member))) {
          this.#namesakes.set(namesakeKey(member), `\`${type.name}.${member.name}\`: ${summary}`);
        }
      }
    }
  }

  of(target: Target, depth = 0): DocParts {
    const declaration = target.member ?? target.type;
    const { parts = new Map<string, string>(), inherits } = declaration.comment ?? {};
    const known = this.#resolved.get(declaration);
    if (known || depth > ceilings.inheritedDocs) return known ?? parts;
    // Stored first, so that a circle of references ends.
    this.#resolved.set(declaration, parts);
    if (!inherits && (parts.get("summary") || !target.member)) return parts;

    const sources = inherits?.cref ? this.#referenced(inherits.cref, target) : this.#overridden(target);
    const documented = sources.find((source) => this.of(source, depth + 1).get("summary"));
    const inherited = documented && this.of(documented, depth + 1);
    const merged: DocParts = new Map(inherits ? inherited : undefined);
    for (const [key, text] of parts) if (text || !merged.has(key)) merged.set(key, text);
    const summary =
      merged.get("summary") || inherited?.get("summary") || (inherits && this.#pointer(target, inherits.cref));
    if (summary) merged.set("summary", summary);
    this.#resolved.set(declaration, merged);
    return merged;
  }

  #referenced({ path, parameters }: Reference, from: Target): Target[] {
    const [ownerPath, name] = splitPath(path);
    const owner = ownerPath ? this.#index.find(ownerPath, from.type) : from.type;
    const owners = owner ? [owner, ...this.#index.ancestors(owner), ...this.#index.outerTypes(owner)] : [];
    const named = owners.flatMap((each) => this.#named(each, withoutArity(name)));
    const members = this.#closest(
      named.filter(({ member }) => member !== from.member),
      parameters,
      true,
    );
    const type = this.#index.find(path, from.type);
    // A type's bare name, without a list of parameters, means the type and not its constructor.
    return type && !parameters && (members[0]?.member?.kind ?? "constructor") === "constructor" ? [{ type }] : members;
  }

  #overridden({ type, member }: Target): Target[] {
    const ancestors = this.#index.ancestors(type);
    if (!member) return ancestors.map((ancestor) => ({ type: ancestor }));
    const isAsked = member.comment?.inherits !== undefined;
    if (member.kind === "constructor" && !isAsked) return [];
    const named = ancestors.flatMap((ancestor) =>
      this.#named(ancestor, member.kind === "constructor" ? ancestor.name : member.name),
    );
    // Types may differ where a type argument stands for a type parameter. They also do in an overload that is new.
    return this.#closest(named, member.parameters, isAsked || /\boverride /.test(member.signature));
  }

  #named(type: ApiType, name: string): Required<Target>[] {
    return (this.#members.get(type)?.get(name) ?? []).map((member) => ({ type, member }));
  }

  /** The overloads with as many parameters as `parameters`, if it is given, and the most of their types. */
  #closest(overloads: Required<Target>[], parameters: string | undefined, mayDiffer: boolean): Target[] {
    if (!parameters || overloads.length === 0) return overloads;
    const wanted = this.#typesIn(parameters);
    const differences = overloads.map(({ member }) => {
      const types = this.#typesIn(member.parameters);
      return types.length === wanted.length ? types.filter((type, index) => type !== wanted[index]).length : Infinity;
    });
    const fewest = differences.reduce((least, count) => Math.min(least, count), mayDiffer ? wanted.length : 0);
    return overloads.filter((_, index) => differences[index] === fewest);
  }

  #typesIn(parameters = "()"): string[] {
    const types = this.#parameterTypes.get(parameters) ?? parameterTypes(parameters);
    this.#parameterTypes.set(parameters, types);
    return types;
  }

  /** Where to find text that this API does not hold. */
  #pointer({ type, member }: Target, cref: Reference | undefined): string {
    if (cref) return `See \`${cref.label}\`.`;
    if (member && OBJECT_METHODS.has(member.name)) return `See \`object.${member.name}\`.`;
    const outside = [type, ...this.#index.ancestors(type)].flatMap((owner) =>
      (owner.bases ?? []).filter((written) => !this.#index.base(written, owner)),
    );
    const owners = member?.implements ? [member.implements] : [...new Set(outside)];
    if (owners.length === 0) return member ? this.#namesake(type, member) : "See the type that it inherits from.";
    const names = owners.map((owner) => `\`${owner}\``).join(" or ");
    return member ? `See \`${member.name}\` of ${names}.` : `See ${names}.`;
  }

  /** An XML file does not say what a type inherits from, so a member with the same signature is only a likely source. */
  #namesake(type: ApiType, member: ApiMember): string {
    const pointer = "See the member that it overrides or implements.";
    const namesake = !type.bases && this.#namesakes.get(namesakeKey(member));
    return namesake ? `${pointer} That may be ${namesake}` : pointer;
  }
}

function namesakeKey({ name, parameters = "()" }: ApiMember): string {
  return `${name} ${parameterTypes(parameters)}`;
}

/** Without namespaces, modifiers, names and default values, so that a declaration and a `cref` can be compared. */
function parameterTypes(list: string): string[] {
  return argumentsFrom(list, 0).map((parameter) =>
    parameter
      .replace(PARAMETER_MODIFIERS, "")
      .replace(/\b\w+\./g, "")
      .replaceAll(", ", ",")
      .replace(/ .*/, ""),
  );
}
