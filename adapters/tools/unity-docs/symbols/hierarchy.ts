import type { Library } from "../store/library.js";
import type { StoredSymbol } from "../store/store.js";
import { distanceBetween } from "./distance.js";
import { keyOf, parseName } from "./name.js";
import { isType, ownerNameOf, segmentsOf } from "./stored-name.js";

/** Whether nearly every script inherits from the type. */
export function isCommonBase(fullName: string): boolean {
  return /^UnityEngine\.(?:Object|Component|Behaviour|MonoBehaviour|ScriptableObject)$/.test(fullName);
}

/** What a type declares, in the order of its source. With `keys`, only the members whose names have one. */
export function membersOf(library: Library, type: StoredSymbol, keys?: string[]): StoredSymbol[] {
  return library
    .symbolsOwnedBy(keyOf(segmentsOf(type).at(-1)), type.page, keys)
    .filter(({ fullName }) => ownerNameOf(fullName) === type.fullName);
}

/** The type that declares a member or a nested type. */
export function ownerOf(library: Library, symbol: StoredSymbol): StoredSymbol | undefined {
  const [name, docset] = [ownerNameOf(symbol.fullName), library.docsetOf(symbol.page)];
  return library
    .symbols(keyOf(segmentsOf(symbol).at(-2)))
    .find(
      ({ fullName, kind, page }) =>
        fullName === name && isType(kind) && kind !== "module" && library.docsetOf(page) === docset,
    );
}

/** Empty for the global namespace. */
export function namespaceOf(library: Library, type: StoredSymbol): string {
  const { namespace } = library.details(type);
  if (namespace) return namespace;
  const outer = ownerOf(library, type);
  return outer ? namespaceOf(library, outer) : ownerNameOf(type.fullName);
}

/** The types that `type` inherits members from, nearest first, in whichever docset they are. */
export function basesOf(library: Library, type: StoredSymbol): StoredSymbol[] {
  const found = new Map([[type.fullName, type]]);
  for (const derived of found.values()) {
    const { base, interfaces = [] } = library.details(derived);
    for (const name of derived.kind === "interface" ? [base, ...interfaces] : [base]) {
      const inherited = name ? typeMeantBy(library, name, derived) : undefined;
      if (inherited && inherited !== derived && !found.has(inherited.fullName))
        found.set(inherited.fullName, inherited);
    }
  }
  return [...found.values()].slice(1);
}

/** The type that a declaration of `user` means by `name`. One in its own docset comes before one in another. */
export function typeMeantBy(library: Library, name: string, user: StoredSymbol): StoredSymbol | undefined {
  const segments = parseName(name)?.segments ?? [];
  const docset = library.docsetOf(user.page);
  const candidates = library.symbols(keyOf(segments.at(-1))).flatMap((type) => {
    const distance = isType(type.kind) && type.fullName !== user.fullName ? distanceBetween(segments, type) : undefined;
    if (distance === undefined || segmentsOf(type).at(-1)?.name !== segments.at(-1)?.name) return [];
    const isForeign = library.docsetOf(type.page) !== docset;
    // .NET's own types are in no docset, and a type nested in another docset may share a name with one.
    return isForeign && segments.length === 1 && ownerOf(library, type) ? [] : [{ type, distance, isForeign }];
  });
  return candidates.sort((a, b) => Number(a.isForeign) - Number(b.isForeign) || a.distance - b.distance)[0]?.type;
}
