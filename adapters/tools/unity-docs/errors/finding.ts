import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import type { StoredSymbol } from "../store/store.js";
import { distinct } from "../symbols/stored-name.js";

/** What the docs say about one message. */
export interface Finding {
  /** What to write or to change. Each is a sentence, or false where it does not apply. */
  advice?: (string | false)[];
  /** The symbols that the message names. */
  named?: StoredSymbol[];
  /** Those that it may have meant. */
  near?: StoredSymbol[];
  /** The name that the message is about, if the docs lack it. Another version may have it. */
  missing?: string;
  /** Words to search the docs for, where the message's names do not settle it. */
  question?: string;
}

export function firstFew<Symbol extends StoredSymbol>(symbols: Symbol[]): Symbol[] {
  return distinct(symbols).slice(0, ceilings.nearNames);
}
