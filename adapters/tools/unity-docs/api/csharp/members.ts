import { ceilings } from "../../../../../generated/unity-docs/ceilings.js";
import type { SymbolKind } from "../../page.js";
import { INDEXER } from "../../symbols/name.js";
import type { ApiMember } from "../model.js";
import type { Header } from "./header.js";
import { childrenOf } from "./parser.js";

export type MemberShape = Pick<ApiMember, "name" | "kind" | "signature" | "type" | "parameters">;

const NAMESPACE = /(?<![\p{L}\p{N}_])[\p{L}\p{N}_]+(?:\.|::)/gu;

/** How each kind of node declares members. A destructor declares none. */
export const MEMBER_READERS: ReadonlyMap<string, (header: Header) => MemberShape[]> = new Map(
  Object.entries({
    method_declaration: (header: Header) => [callable(header, "method", nameOf(header), header.field("returns"))],
    constructor_declaration: (header: Header) => [callable(header, "constructor", nameOf(header), undefined)],
    operator_declaration: (header: Header) => [
      callable(header, "operator", `operator ${header.field("operator")}`, header.field("type")),
    ],
    conversion_operator_declaration: conversion,
    indexer_declaration: indexer,
    property_declaration: (header: Header) => [accessed(header, "property")],
    event_declaration: (header: Header) => [accessed(header, "event")],
    field_declaration: (header: Header) => variables(header, "field"),
    event_field_declaration: (header: Header) => variables(header, "event"),
    enum_member_declaration: (header: Header) => [
      { name: nameOf(header), kind: "enum_value" as const, signature: header.signature() },
    ],
  }),
);

/** Without the `@` that lets a keyword be a name. */
export function nameOf(header: Header): string {
  return header.field("name")?.replace(/^@/, "") ?? "";
}

/** The constructor that the parameters of a record or class declare and, for a record, their properties. */
export function primaryMembers(header: Header): MemberShape[] {
  const list = header.part("parameter_list");
  if (!list) return [];
  const [name, parameters] = [nameOf(header), header.textOf(list)];
  const properties = header.node.type === "record_declaration" ? childrenOf(list) : [];
  return [
    { name, kind: "constructor", signature: `public ${name}${parameters}`, parameters },
    ...properties.flatMap((parameter): MemberShape[] => {
      const [type, property] = ["type", "name"].map((field) => parameter.childForFieldName(field)?.text);
      return property
        ? [{ name: property, kind: "property", type, signature: `public ${type} ${property} { get; init; }` }]
        : [];
    }),
  ];
}

function callable(header: Header, kind: SymbolKind, name: string, type: string | undefined): MemberShape {
  return { name, kind, type, signature: header.signature(), parameters: header.field("parameters") };
}

/** Named by the types that it gives and takes, as a type may have several. */
function conversion(header: Header): MemberShape[] {
  const type = header.field("type");
  const operand = childrenOf(header.part("parameter_list"))[0]?.childForFieldName("type");
  const name = `operator ${type}(${operand ? header.textOf(operand) : ""})`.replace(NAMESPACE, "");
  return [callable(header, "operator", name, type)];
}

function indexer(header: Header): MemberShape[] {
  const member = callable(header, "indexer", INDEXER, header.field("type"));
  return [{ ...member, signature: member.signature + accessors(header) }];
}

function accessed(header: Header, kind: SymbolKind): MemberShape {
  const signature = header.signature() + (kind === "property" ? accessors(header) : "");
  return { name: nameOf(header), kind, type: header.field("type"), signature };
}

/** Those that another assembly can call. */
function accessors(header: Header): string {
  if (header.body?.type !== "accessor_list") return " { get; }";
  const visible = childrenOf(header.body).flatMap((accessor) => {
    const modifiers = childrenOf(accessor).flatMap((child) => (child.type === "modifier" ? [child.text] : []));
    const isProtected = modifiers.includes("protected");
    if (modifiers.includes("private") || (modifiers.includes("internal") && !isProtected)) return [];
    return [`${isProtected ? "protected " : ""}${accessor.childForFieldName("name")?.text};`];
  });
  return ` { ${visible.join(" ")} }`;
}

/** `public const int Rows = 3, Columns = 4;` declares two. */
function variables(header: Header, kind: SymbolKind): MemberShape[] {
  const [typeNode, ...declarators] = childrenOf(header.part("variable_declaration"));
  if (!typeNode) return [];
  const [type, start] = [header.textOf(typeNode), header.signature(typeNode)];
  return declarators.map((declarator) => {
    const written = declarator.firstChild?.text ?? "";
    const whole = header.modifiers.some((word) => word === "const" || word === "fixed") && header.textOf(declarator);
    const shown = whole && whole.length - written.length <= ceilings.constantValue ? whole : written;
    return { name: written.replace(/^@/, ""), kind, type, signature: `${start} ${shown}` };
  });
}
