import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import { isInCorpus } from "../page.js";
import type { Library } from "../store/library.js";
import type { StoredSymbol } from "../store/store.js";
import { namespaceOf, ownerOf } from "../symbols/hierarchy.js";

export const ASSEMBLY_ADVICE = "A script under an .asmdef also needs a reference to the package's assembly.";
const EDITOR_ADVICE =
  "UnityEditor is not in a player: put the script in an Editor folder, or inside `#if UNITY_EDITOR`.";

export function usingOneOf(names: string[]): string {
  return names.map((name) => `\`using ${name};\``).join(" or ");
}

/** What to write so that one of `types` is known by its name. */
export function importAdvice(library: Library, types: StoredSymbol[]): (string | false)[] {
  const isInPackage = ({ page }: StoredSymbol): boolean => isInCorpus(library.row(page).pageId, "Package");
  // The pages of some obsolete enums of Unity's do not say which of its root namespaces they are in.
  const known = types.filter((type) => isInPackage(type) || type.fullName.startsWith("Unity"));
  const namespaces = [...new Set(known.map((type) => namespaceOf(library, type)))].filter(Boolean);
  const nested = types.filter((type) => ownerOf(library, type));
  return [
    namespaces.length > 0 && `Add ${usingOneOf(namespaces)}.`,
    ...nested.map((type) => `Write ${type.fullName.slice(namespaceOf(library, type).length).replace(/^\./, "")}.`),
    namespaces.some((name) => name.startsWith("UnityEditor")) && EDITOR_ADVICE,
    types.some(isInPackage) && ASSEMBLY_ADVICE,
  ];
}

/** The namespaces whose last parts are `name`. A package that moved under `Unity.` keeps its old name there. */
export function namespacesEndingIn(library: Library, name: string): string[] {
  const typeNames = library.typeNames();
  const found = new Set<string>();
  for (const fullName of typeNames) {
    const at = `.${fullName}`.indexOf(`.${name}.`);
    if (at >= 0) found.add(fullName.slice(0, at + name.length));
  }
  return [...found].filter((namespace) => !typeNames.includes(namespace)).slice(0, ceilings.nearNames);
}
