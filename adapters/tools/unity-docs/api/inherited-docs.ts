import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
import { type ApiMember, type ApiType, type DocParts, type Cref, splitPath, withoutArity } from "./model.js";
import { OverloadIndex, type Place } from "./overloads.js";
import type { TypeIndex } from "./type-index.js";

/** A type, or one of its members. */
interface Target {
  type: ApiType;
  member?: ApiMember;
}

const OBJECT_METHODS = new Set(["Equals", "GetHashCode", "ToString"]);

/** Fills in `<inheritdoc>`, and gives an undocumented override the summary of what it overrides. */
export class InheritedDocs {
  readonly #index: TypeIndex;
  readonly #resolved = new Map<ApiType | ApiMember, DocParts>();
  readonly #overloads = new OverloadIndex();
  /** By name and parameters, the first member that has a summary of its own. */
  readonly #namesakes = new Map<string, string>();

  constructor(types: ApiType[], index: TypeIndex) {
    this.#index = index;
    for (const type of types) {
      for (const member of type.bases ? [] : type.members) {
        const summary = member.comment?.parts.get("summary");
        const key = this.#overloads.overloadKey(member);
        if (summary && !this.#namesakes.has(key))
          this.#namesakes.set(key, `\`${type.name}.${member.name}\`: ${summary}`);
      }
    }
  }

  of(target: Target, depth = 0): DocParts {
    const declaration = target.member ?? target.type;
    const { parts = new Map<string, string>(), inherits, extended } = declaration.comment ?? {};
    const known = this.#resolved.get(declaration);
    if (known || depth > ceilings.inheritedDocs) return known ?? parts;
    // Stored first, so that a circle of references ends.
    this.#resolved.set(declaration, parts);
    if (!inherits && (parts.get("summary") || !target.member)) return parts;

    const sources = inherits?.cref ? this.#referenced(inherits.cref, target) : this.#overridden(target);
    const documented = sources.find((source) => this.of(source, depth + 1).get("summary"));
    const inherited = documented && this.of(documented, depth + 1);
    const merged: DocParts = new Map(
      inherits && inherited ? [...inherited].filter(([key]) => !lacksParameter(target, key)) : [],
    );
    for (const [key, text] of parts) {
      const isKept = !text || extended?.includes(key);
      merged.set(key, [isKept && merged.get(key), text].filter(Boolean).join(" "));
    }
    const summary =
      merged.get("summary") || inherited?.get("summary") || (inherits && this.#pointer(target, inherits.cref));
    if (summary) merged.set("summary", summary);
    this.#resolved.set(declaration, merged);
    return merged;
  }

  #referenced({ path, parameters }: Cref, from: Target): Target[] {
    const [ownerPath, name] = splitPath(path);
    const owner = ownerPath ? this.#index.find(ownerPath, from.type) : from.type;
    const owners = owner ? [owner, ...this.#index.ancestors(owner), ...this.#index.outerTypes(owner)] : [];
    const places = owners.map((each): Place => [each, withoutArity(name)]);
    const members = this.#overloads.closest(places, parameters, true, from.member);
    const type = this.#index.find(path, from.type);
    // A type's bare name, without a list of parameters, means the type and not its constructor.
    return type && !parameters && (members[0]?.member?.kind ?? "constructor") === "constructor" ? [{ type }] : members;
  }

  #overridden({ type, member }: Target): Target[] {
    const ancestors = this.#index.ancestors(type);
    if (!member) return ancestors.map((ancestor) => ({ type: ancestor }));
    const isAsked = member.comment?.inherits !== undefined;
    if (member.kind === "constructor" && !isAsked) return [];
    const places = ancestors.map((each): Place => [each, member.kind === "constructor" ? each.name : member.name]);
    // Types may differ where a type argument stands for a type parameter. They also do in an overload that is new.
    return this.#overloads.closest(places, member.parameters, isAsked || /\boverride /.test(member.signature));
  }

  /** Where to find text that this API does not hold. */
  #pointer({ type, member }: Target, cref: Cref | undefined): string {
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
    const namesake = !type.bases && this.#namesakes.get(this.#overloads.overloadKey(member));
    return namesake ? `${pointer} That may be ${namesake}` : pointer;
  }
}

/** An overload that inherits another's comment lacks some of its parameters. An XML file does not name them. */
function lacksParameter({ type, member }: Target, key: string): boolean {
  const parameters = member?.parameters;
  if (!parameters || !key.startsWith("param ")) return false;
  return (
    parameters === "()" ||
    (type.bases !== undefined && !parameters.split(/[^\p{L}\p{N}_]+/u).includes(key.slice("param ".length)))
  );
}
