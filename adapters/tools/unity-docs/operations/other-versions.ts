import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import type { Session } from "../../../../runtime/system/session.js";
import { configuredDocsets, type Docset } from "../config/docsets.js";
import type { Selected } from "../selection/selected.js";
import { Library } from "../store/library.js";
import type { StoredSymbol } from "../store/store.js";
import { firstSentence } from "../symbols/card-text.js";
import { bestSymbols } from "../symbols/match.js";
import { isType } from "../symbols/stored-name.js";
import { consult } from "./consult.js";

/** What the other built versions of the selected docsets say of these names, a sentence for each that they have. */
export async function inOtherVersions(session: Session, selected: Selected[], names: string[]): Promise<string[]> {
  if (names.length === 0 || selected.some(({ direct }) => direct)) return [];
  const unselected = configuredDocsets(session).filter(
    ({ id, enabled }) => enabled && !selected.some((docset) => docset.id === id),
  );
  const versions = selected.flatMap((docset) =>
    unselected.filter((other) => areVersionsOfOne(docset, other)).slice(0, ceilings.otherVersions),
  );
  const sentences: string[] = [];
  for (const docset of new Set(versions)) {
    const { answer: found = [] } = await consult(session, docset, (store, origin) => {
      const library = new Library([{ store, origin }]);
      const symbols = names.flatMap(
        (name) => bestSymbols(library, name).find((symbol) => mayBeMeant(name, symbol)) ?? [],
      );
      return symbols.map((symbol) => ({ fullName: symbol.fullName, ...library.details(symbol) }));
    });
    for (const { fullName, summary, notice } of found) {
      const says = [summary && firstSentence(summary), notice].filter(Boolean).join(" ");
      sentences.push(`Another version, ${docset.id}, has ${fullName}${says ? `: ${says}` : "."}`);
    }
  }
  return sentences;
}

/** A lone word with a capital is a type or a method. A field of that name in some class is a coincidence. */
function mayBeMeant(name: string, { kind }: StoredSymbol): boolean {
  return !/^[A-Z]\w*$/.test(name) || isType(kind) || kind === "method";
}

function areVersionsOfOne(one: Docset, other: Docset): boolean {
  if (one.packageName) return one.packageName === other.packageName && one.packageVersion !== other.packageVersion;
  return one.unityVersion !== undefined && other.unityVersion !== undefined;
}
