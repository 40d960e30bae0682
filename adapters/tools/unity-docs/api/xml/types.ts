import type { SymbolKind } from "../../page.js";
import { INDEXER } from "../../symbols/name.js";
import { signOf } from "../../symbols/operators.js";
import { arityOf, type MemberId } from "../member-id.js";
import {
  type ApiMember,
  type ApiType,
  type DocComment,
  genericName,
  joinPath,
  splitPath,
  withoutArity,
} from "../model.js";

/** A `<member>` of an XML documentation file. It has no return type, modifiers or base types. */
export interface XmlMember {
  id: MemberId;
  comment: DocComment;
}

const KINDS = new Map<string, SymbolKind>(Object.entries({ M: "method", P: "property", F: "field", E: "event" }));

export function typesOf(members: XmlMember[]): ApiType[] {
  const groups = new Map<string, { comment?: DocComment; members: XmlMember[] }>();
  for (const member of members) {
    const { prefix, owner, name } = member.id;
    if (prefix !== "T" && !KINDS.has(prefix)) continue;
    const path = prefix === "T" ? joinPath(owner, name) : owner;
    const group = groups.get(path) ?? { members: [] };
    groups.set(path, group);
    if (prefix === "T") group.comment = member.comment;
    else group.members.push(member);
  }

  return [...groups].map(([path, { comment, members: own }]) => {
    // An id counts type parameters from the outermost type inwards.
    const typeParameters: string[] = [];
    let [scope, fullName] = ["", ""];
    let namespace: string | undefined;
    for (const segment of path.split(".")) {
      const outer = scope;
      scope = joinPath(scope, segment);
      if (groups.has(scope) || arityOf(segment) > 0) namespace ??= outer;
      const names = typeParameterNames(segment, groups.get(scope)?.comment, typeParameters);
      typeParameters.push(...names);
      fullName = joinPath(fullName, genericName(withoutArity(segment), names));
    }
    const name = withoutArity(splitPath(path)[1]);
    const declared = own.map((member) => memberOf(member, name, typeParameters));
    return {
      path,
      name,
      fullName,
      namespace: namespace ?? "",
      kind: "type",
      comment,
      members: declared,
      conditions: [],
      imports: [],
    };
  });
}

function memberOf({ id, comment }: XmlMember, typeName: string, ofType: string[]): ApiMember {
  const ofMethod = typeParameterNames(id.name, comment, ofType);
  const named = (type: string): string =>
    type.replace(/(`{1,2})(\d+)/g, (_, marks: string, place: string) => {
      return (marks.length === 2 ? ofMethod : ofType)[Number(place)] ?? "T";
    });
  const types = (id.parameterTypes ?? []).map(named);
  const list = parameterList(id, types, comment);
  const parameters = `(${list})`;
  const member = { comment, conditions: [], implements: id.implements };
  const prefix = id.implements ? `${id.implements}.` : "";

  if (id.name === "#ctor" || id.name === "#cctor") {
    const signature = `${id.name === "#cctor" ? "static " : ""}${typeName}${parameters}`;
    return { ...member, kind: "constructor", name: typeName, signature, parameters };
  }
  if (id.prefix === "M" && id.name.startsWith("op_")) {
    const word = id.name.slice("op_".length).toLowerCase();
    const isConversion = word === "implicit" || word === "explicit";
    const operator = `operator ${isConversion ? named(id.convertsTo ?? "") : (signOf(word) ?? word)}`;
    const name = isConversion ? `${operator}(${types.join(", ")})` : operator;
    return {
      ...member,
      kind: "operator",
      name,
      signature: `${isConversion ? `${word} ` : ""}${operator}${parameters}`,
      parameters,
    };
  }
  if (id.prefix === "P" && types.length > 0) {
    return { ...member, kind: "indexer", name: INDEXER, signature: `${prefix}this[${list}]`, parameters };
  }
  const name = withoutArity(id.name);
  const kind = KINDS.get(id.prefix) ?? "member";
  if (kind !== "method") return { ...member, kind, name, signature: prefix + name };
  return { ...member, kind, name, signature: prefix + genericName(name, ofMethod) + parameters, parameters };
}

/** `<param>` tags may come in any order, so only a lone parameter is sure of its name. */
function parameterList({ prefix, owner, name }: MemberId, types: string[], comment: DocComment): string {
  const names = subjectsOf(comment, "param");
  const list = types.length === 1 && names.length === 1 ? `${types[0]} ${names[0]}` : types.join(", ");
  // The file does not mark extension methods, but by convention the name of their class does.
  const isExtension = prefix === "M" && /Extensions?$/.test(owner) && !name.startsWith("#") && types.length > 0;
  return isExtension ? `this ${list}` : list;
}

/** The names that the comment gives the type parameters of ``Cart`2``, or else T1 and T2, counting on from `outer`. */
function typeParameterNames(name: string, comment: DocComment | undefined, outer: string[]): string[] {
  const arity = arityOf(name);
  const documented = subjectsOf(comment, "typeparam");
  if (documented.length === arity) return documented;
  if (arity === 1 && !outer.includes("T")) return ["T"];
  return Array.from({ length: arity }, (_, index) => `T${outer.length + index + 1}`);
}

function subjectsOf(comment: DocComment | undefined, tag: string): string[] {
  const keys = [...(comment?.parts.keys() ?? [])];
  return keys.filter((key) => key.startsWith(`${tag} `)).map((key) => key.slice(tag.length + 1));
}
