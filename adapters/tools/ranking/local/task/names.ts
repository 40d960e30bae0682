import type { Sections } from "./sections.js";

/** How surely each section of a task means a word as the name of a definition, from 0 to 1. */
export type Mention = Record<keyof Sections, number>;

export interface Names {
  /** By the word as written. */
  mentions: Map<string, Mention>;
  /** Each owner with its member, in lower case: `cart.total` for `shop::Cart::total`, and `shop.cart` too. */
  pairs: Set<string>;
}

const CHAIN = /[\p{L}_$][\p{L}\p{N}_$]*(?:(?:\.|::?|#|->|\\)[\p{L}_$][\p{L}\p{N}_$]*)*/gu;
const SEPARATOR = /\.|::?|#|->|\\/;
const COMPOUND = /_|.\p{Lu}|\p{N}/u;
/** A word with no mark of code may be plain English. A capital in mid-sentence is half such a mark. */
const CERTAINTY = { marked: 1, capitalised: 0.6, plain: 0.25 };

export function findNames(sections: Sections): Names {
  const mentions = new Map<string, Mention>();
  const pairs = new Set<string>();
  for (const section of ["title", "prose", "code"] as const) {
    const text = sections[section];
    for (const { 0: chain, index } of text.matchAll(CHAIN)) {
      const words = chain.split(SEPARATOR);
      const marked =
        words.length > 1 || chain === text || text[index - 1] === "`" || /[(`]/.test(text[index + chain.length] ?? "");
      for (const word of words) {
        const mention = mentions.get(word) ?? { title: 0, prose: 0, code: 0 };
        mention[section] = Math.max(mention[section], marked ? CERTAINTY.marked : certaintyOf(word));
        mentions.set(word, mention);
      }
      for (let at = 1; at < words.length; at++) pairs.add(`${words[at - 1]}.${words[at]}`.toLowerCase());
    }
  }
  return { mentions, pairs };
}

function certaintyOf(word: string): number {
  if (COMPOUND.test(word)) return CERTAINTY.marked;
  return /^\p{Lu}/u.test(word) ? CERTAINTY.capitalised : CERTAINTY.plain;
}
