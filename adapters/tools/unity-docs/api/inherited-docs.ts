import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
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
  /** By the member's name, then by its type. */
  readonly #members = new Map<string, Map<ApiType, ApiMember[]>>();

  constructor(types: ApiType[], index: TypeIndex) {
    this.#index = index;
    for (const type of types) {
      for (const member of type.members) {
        const owners = this.#members.get(member.name) ?? new Map<ApiType, ApiMember[]>();
        this.#members.set(member.name, owners);
        if (!owners.get(type)?.push(member)) owners.set(type, [member]);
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
    const inherited = sources.map((source) => this.of(source, depth + 1)).find((docs) => docs.get("summary"));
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
    const members = this.#overloads(owners, withoutArity(name), parameters, from.member);
    const type = this.#index.find(path, from.type);
    // A type's bare name, without a list of parameters, means the type and not its constructor.
    return type && !parameters && (members[0]?.member?.kind ?? "constructor") === "constructor" ? [{ type }] : members;
  }

  #overridden({ type, member }: Target): Target[] {
    const ancestors = this.#index.ancestors(type);
    if (!member) return ancestors.map((ancestor) => ({ type: ancestor }));
    const nameIn = (ancestor: ApiType): string => (member.kind === "constructor" ? ancestor.name : member.name);
    if (member.kind === "constructor" && !member.comment?.inherits) return [];
    return ancestors.flatMap((ancestor) => this.#overloads([ancestor], nameIn(ancestor), member.parameters, member));
  }

  /** Those with as many parameters as `parameters`, if it is given. The more of their types agree, the earlier. */
  #overloads(owners: ApiType[], name: string, parameters: string | undefined, except?: ApiMember): Target[] {
    const named = owners.flatMap((type) =>
      (this.#members.get(name)?.get(type) ?? []).map((member) => ({ type, member })),
    );
    const others = named.filter(({ member }) => member !== except);
    if (!parameters || others.length === 0) return others.slice(0, 1);
    const wanted = parameterTypes(parameters);
    return others
      .map((target) => ({ target, types: parameterTypes(target.member.parameters) }))
      .filter(({ types }) => types.length === wanted.length)
      .map(({ target, types }) => ({ target, agreeing: types.filter((type, index) => type === wanted[index]).length }))
      .sort((a, b) => b.agreeing - a.agreeing)
      .slice(0, 1)
      .map(({ target }) => target);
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
    if (type.bases) return pointer;
    const wanted = parameterTypes(member.parameters).join();
    for (const [owner, overloads] of this.#members.get(member.name) ?? []) {
      const summary = overloads
        .find(({ parameters }) => parameterTypes(parameters).join() === wanted)
        ?.comment?.parts.get("summary");
      if (summary) return `${pointer} That may be \`${owner.name}.${member.name}\`: ${summary}`;
    }
    return pointer;
  }
}

/** Without namespaces, modifiers, names and default values, so that a declaration and a `cref` can be compared. */
function parameterTypes(list = "()"): string[] {
  return argumentsFrom(list, 0).map((parameter) =>
    parameter
      .replace(PARAMETER_MODIFIERS, "")
      .replace(/\b\w+\./g, "")
      .replaceAll(", ", ",")
      .replace(/ .*/, ""),
  );
}
