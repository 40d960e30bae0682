import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import type { Member, Row } from "../../../../generated/unity-docs/types.js";
import type { Library } from "../store/library.js";
import { cardOf } from "./card.js";
import { isObsolete, symbolRow } from "./describe.js";
import { matchSymbols } from "./match.js";
import { nearSymbols } from "./near.js";
import { isType } from "./stored-name.js";

export interface Resolution {
  rows: Row[];
  /** Of the types that the name fits best. */
  members: Member[];
  /** How many symbols the limit left out. */
  furtherRows?: number;
}

/** The symbols that `name` names, or else a few near ones. */
export function resolveSymbol(library: Library, name: string, limit: number): Resolution {
  const matches = matchSymbols(library, name);
  if (matches.length === 0) {
    const near = nearSymbols(library, name).slice(0, Math.min(limit, ceilings.nearNames));
    return { rows: near.map((symbol) => symbolRow(library, symbol, false)), members: [] };
  }
  const found = matches
    .slice(0, limit)
    .map((match) => ({ match, obsolete: Number(isObsolete(library, match)) }))
    .sort((a, b) => Math.floor(a.match.distance) - Math.floor(b.match.distance) || a.obsolete - b.obsolete)
    .map(({ match }) => match);
  const types = found.filter(({ kind, distance }) => isType(kind) && distance === found[0]?.distance);
  return {
    rows: found.map((match) => symbolRow(library, match, true, match.reading.arguments)),
    members: types.slice(0, ceilings.cards).flatMap((type) => cardOf(library, type)),
    furtherRows: matches.length - found.length || undefined,
  };
}
