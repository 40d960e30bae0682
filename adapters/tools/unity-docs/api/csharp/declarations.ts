import { ceilings } from "../../../../../generated/unity-docs/ceilings.js";
import { DocsFailure } from "../../failure.js";
import type { SymbolKind } from "../../page.js";
import type { SampleReader } from "../doc-comment.js";
import { type ApiMember, type ApiType, genericName, joinPath } from "../model.js";
import { Header } from "./header.js";
import { MEMBER_READERS, nameOf, primaryMembers } from "./members.js";
import { childrenOf, type SyntaxNode } from "./parser.js";
import type { Skeleton } from "./skeleton.js";

/** One declaration of a type. A partial type has several, of which one may make it visible. */
export interface TypePart extends ApiType {
  visible: boolean;
  /** The path of the type that it is nested in. */
  outer: string | undefined;
  /** The signature before its base types, and after them. */
  head: string;
  constraints: string[];
}

interface Scope {
  namespace: string;
  imports: string[];
  /** `using Object = UnityEngine.Object;` */
  aliases: Map<string, string>;
  type?: TypePart;
}

const TYPE_KINDS = new Map<string, SymbolKind>([
  ["class_declaration", "class"],
  ["record_declaration", "class"],
  ["struct_declaration", "struct"],
  ["interface_declaration", "interface"],
  ["enum_declaration", "enum"],
  ["delegate_declaration", "delegate"],
]);

/** The types that a file declares, with those of their members that another assembly can use. */
export function declarationsIn(root: SyntaxNode, skeleton: Skeleton, readSample: SampleReader): TypePart[] {
  const parts: TypePart[] = [];
  const visit = (parent: SyntaxNode | null | undefined, scope: Scope): void => {
    for (const node of childrenOf(parent)) {
      const kind = TYPE_KINDS.get(node.type);
      if (kind) {
        const header = new Header(node, skeleton);
        const type = typePart(header, kind, scope, readSample);
        if (!type) continue;
        parts.push(type);
        visit(header.body, { ...scope, type });
      } else if (scope.type) {
        scope.type.members.push(...membersOf(node, scope.type, skeleton, readSample));
      } else if (node.type === "using_directive") {
        addImport(node, scope);
      } else if (node.type.endsWith("namespace_declaration")) {
        const namespace = joinPath(scope.namespace, node.childForFieldName("name")?.text.replace(/[\s@]/g, "") ?? "");
        const body = node.childForFieldName("body");
        if (body) visit(body, { namespace, imports: [...scope.imports], aliases: new Map(scope.aliases) });
        else scope.namespace = namespace;
      }
    }
  };
  visit(root, { namespace: "", imports: [], aliases: new Map() });
  return parts;
}

function addImport(directive: SyntaxNode, { imports, aliases }: Scope): void {
  const target = childrenOf(directive).at(-1)?.text ?? "";
  const alias = directive.childForFieldName("name")?.text;
  if (alias) aliases.set(alias, target);
  else imports.push(target);
  if (imports.length + aliases.size > ceilings.usings) {
    throw new DocsFailure("source_too_large", `It has over ${ceilings.usings} using lines.`);
  }
}

function typePart(header: Header, kind: SymbolKind, scope: Scope, readSample: SampleReader): TypePart | undefined {
  const visible = header.isVisible(scope.type?.kind === "interface");
  const name = nameOf(header);
  if (!name || (!visible && !header.modifiers.includes("partial"))) return undefined;
  const typeParameters = childrenOf(header.part("type_parameter_list")).map(({ lastChild }) => lastChild?.text ?? "");
  const constraints = header.parts.filter(({ type }) => type === "type_parameter_constraints_clause");
  const baseList = header.part("base_list");
  const head = header.signature(header.parts.findLast((part) => part !== baseList && !constraints.includes(part)));
  const bases = childrenOf(baseList)
    .filter(({ type }) => type !== "argument_list")
    .map((base) => header.textOf((base.type === "primary_constructor_base_type" && base.firstChild) || base));
  const description = header.describe(readSample);
  const members = kind === "delegate" ? [] : primaryMembers(header);
  return {
    ...description,
    name,
    kind: /\brecord struct /.test(head) ? "struct" : kind,
    path: joinPath(
      scope.type?.path ?? scope.namespace,
      typeParameters.length > 0 ? `${name}\`${typeParameters.length}` : name,
    ),
    fullName: joinPath(scope.type?.fullName ?? scope.namespace, genericName(name, typeParameters)),
    namespace: scope.namespace,
    imports: scope.imports,
    bases: bases.map((base) => scope.aliases.get(base) ?? base),
    members: members.map((member) => ({ ...member, conditions: description.conditions })),
    visible,
    outer: scope.type?.path,
    head,
    constraints: constraints.map((clause) => header.textOf(clause)),
  };
}

function membersOf(node: SyntaxNode, owner: TypePart, skeleton: Skeleton, readSample: SampleReader): ApiMember[] {
  const read = MEMBER_READERS.get(node.type);
  if (!read) return [];
  const header = new Header(node, skeleton);
  const implemented = header.part("explicit_interface_specifier");
  // An explicit implementation says no more than its interface does, unless it has a comment of its own.
  const visible = implemented
    ? header.commentLines().length > 0
    : header.isVisible(owner.kind === "interface" || owner.kind === "enum");
  if (!visible) return [];
  const description = {
    ...header.describe(readSample),
    implements: implemented && header.textOf(implemented).slice(0, -1),
  };
  return read(header).flatMap((member) => (member.name ? [{ ...member, ...description }] : []));
}
