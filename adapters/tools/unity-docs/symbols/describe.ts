import type { Row } from "../../../../generated/unity-docs/types.js";
import type { Library } from "../store/library.js";
import type { StoredSymbol } from "../store/store.js";
import { argumentsFrom } from "./name.js";
import { ownerNameOf, shortNameOf, withoutTypeArguments } from "./stored-name.js";

/** The words of a declaration that a caller can do without. */
const IMPLIED = /(?<=^[a-z ]*)\b(?:public|internal|override|sealed|extern|unsafe|async|new) | \{ get; set; \}$/g;

export function shortSignature(overload: string): string {
  return overload.replace(IMPLIED, "");
}

export function isObsolete(library: Library, symbol: StoredSymbol): boolean {
  const { notice } = library.details(symbol);
  if (notice?.startsWith("Obsolete")) return true;
  // A page's flag applies to its first symbol.
  return symbol.position === 0 && library.row(symbol.page).obsolete === true;
}

export function isProtected(library: Library, member: StoredSymbol): boolean {
  return library.details(member).signature?.startsWith("protected ") ?? false;
}

/** The heading of a member's section, on a page of several symbols. The first release recorded none, but gave this. */
export function headingOf(library: Library, symbol: StoredSymbol): string | undefined {
  const { fullName, kind, position } = symbol;
  if (position === 0) return undefined;
  const name = withoutTypeArguments(shortNameOf(kind === "constructor" ? ownerNameOf(fullName) : fullName));
  return library.details(symbol).heading ?? `${kind[0]?.toUpperCase()}${kind.slice(1)} ${name}`;
}

/** The overloads that fit `typedArguments` come first. */
export function symbolRow(library: Library, symbol: StoredSymbol, exact: boolean, typedArguments?: string[]): Row {
  const { fullName, kind } = symbol;
  const { signature, summary, notice } = library.details(symbol);
  const overloads = signature?.split("\n");
  if (typedArguments?.length) overloads?.sort((a, b) => fit(b, typedArguments) - fit(a, typedArguments));
  return {
    ...library.row(symbol.page),
    fullName,
    shortName: shortNameOf(fullName),
    kind,
    signature: overloads?.join("\n"),
    summary: [summary, notice].filter(Boolean).join(" ") || undefined,
    obsolete: isObsolete(library, symbol) || undefined,
    exact,
  };
}

/** One for each argument that names its parameter's type or name, and a half for the right number of them. */
function fit(overload: string, typedArguments: string[]): number {
  const parameters = argumentsFrom(overload, overload.indexOf("("));
  const named = typedArguments.filter((typed, index) => {
    const words = parameters[index]?.toLowerCase().split(" ") ?? [];
    return typed
      .toLowerCase()
      .split(" ")
      .every((word) => words.includes(word));
  });
  return named.length + (parameters.length === typedArguments.length ? 0.5 : 0);
}
