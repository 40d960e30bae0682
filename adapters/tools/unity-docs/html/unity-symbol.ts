import type { PageSymbol, SymbolKind } from "../page.js";
import { signOf } from "../symbols/operators.js";
import { shortNameOf, withoutTypeArguments } from "../symbols/stored-name.js";

interface ApiFacts {
  /** The file's name without its extension: `Unity.Collections.NativeArray_1-ctor`. */
  slug: string;
  title: string;
  typeKind: SymbolKind | undefined;
  base: string | undefined;
  interfaces: string[] | undefined;
  signatures: string[];
}

const MODULE = /^Unity(?:Engine|Editor)(?:\.\w+Module)?$/;
const LAST_PART = /^(?:(.*)[.-])?(.*)$/s;
const ARITY = /_([1-9])(?=\.|$)/g;

export function isModule(slug: string): boolean {
  return MODULE.test(slug);
}

/** The symbol that an API page describes. Its name lacks the root namespace, as the file's does. */
export function symbolOf(facts: ApiFacts): PageSymbol {
  const [, outer, last = ""] = LAST_PART.exec(facts.slug) ?? [];
  const kind = kindOf(facts, last);
  const owner = outer && withTypeParameters(outer);
  const name = nameOf(kind, last, owner ?? "", facts.title);
  const base = facts.base && withTypeParameters(facts.base);
  const interfaces = facts.interfaces?.map(withTypeParameters);
  const bases = [base ?? [], interfaces ?? []].flat().join(", ");
  const typeSignature = facts.typeKind && `${facts.typeKind} ${name}${bases && ` : ${bases}`}`;
  const messageSignature = kind === "message" ? facts.title.slice(facts.title.indexOf(`${last}(`)) : undefined;
  const signature = facts.signatures.join("\n") || typeSignature || messageSignature;
  return { fullName: owner ? `${owner}.${name}` : name, kind, signature, base, interfaces };
}

function kindOf({ slug, title, typeKind, signatures: [signature] }: ApiFacts, last: string): SymbolKind {
  if (typeKind) return typeKind;
  if (isModule(slug)) return "module";
  if (last === "ctor") return "constructor";
  if (last === "Index_operator") return "indexer";
  if (last.startsWith("operator_")) return "operator";
  if (signature === undefined) return title.includes(`${last}(`) ? "message" : "member";
  if (/\bdelegate /.test(signature)) return "delegate";
  if (/\bevent /.test(signature)) return "event";
  return /\)(?: where .+)?$/.test(signature) ? "method" : "property";
}

function nameOf(kind: SymbolKind, last: string, owner: string, title: string): string {
  if (kind === "constructor") return withoutTypeArguments(shortNameOf(owner));
  if (kind === "indexer") return /this\[.*/.exec(title)?.[0] ?? "this[]";
  if (kind !== "operator") return title.endsWith(">") ? withTypeParameters(last) : last;
  const operand = last.slice("operator_".length);
  const sign = signOf(operand) ?? /operator (.*)/.exec(title)?.[1];
  // A conversion's title names the type that it gives, and its file the type that it takes.
  return `operator ${sign ?? `${title.slice(title.lastIndexOf(".") + 1)}(${operand})`}`;
}

/** Turns each suffix of arity in a file's name, such as `_2`, into `<T0,T1>`. */
function withTypeParameters(slug: string): string {
  return slug.replace(ARITY, (_, arity: string) =>
    arity === "1" ? "<T>" : `<${Array.from({ length: Number(arity) }, (_, index) => `T${index}`).join(",")}>`,
  );
}
