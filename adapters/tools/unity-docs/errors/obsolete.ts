import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import type { Library } from "../store/library.js";
import { bestSymbols } from "../symbols/match.js";
import { nearSymbols } from "../symbols/near.js";
import { ownerNameOf } from "../symbols/stored-name.js";
import { firstFew, type Finding } from "./finding.js";
import type { Message } from "./message.js";

/** A dotted name, a word in camel case, or a word that a notice puts forward. */
const MENTION =
  /\b[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+|\b\w*[a-z][A-Z]\w*|(?<=-> |\b[Uu]se )\w+(?= instead|\W*$|\.(?:\s|'))/g;

/** The replacement is in the message's own words, or else in the notice of the obsolete symbol. */
export function obsolete(library: Library, { quoted: [name = ""], text }: Message): Finding {
  const old = firstFew(bestSymbols(library, name));
  const bare = name.replace(/<[^>]*>|\(.*/g, "");
  const owner = ownerNameOf(bare);
  const notices = [
    text.slice(text.indexOf(name) + name.length),
    ...old.map((symbol) => library.details(symbol).notice),
  ];
  const isOld = (word: string): boolean =>
    `.${bare}`.endsWith(`.${word}`) || word.endsWith(`.${bare}`) || word === owner;
  const mentions = [...new Set(notices.join(" ").match(MENTION))].filter((word) => !isOld(word));
  const replacements = firstFew(
    mentions.slice(0, ceilings.queryNames).flatMap((word) => {
      const [sibling] = word.includes(".") ? [] : bestSymbols(library, `${owner}.${word}`);
      // A notice names an enum's value with its enum. One that a lone word fits is a coincidence.
      const others = bestSymbols(library, word).filter(({ kind }) => kind !== "enum_value" || word.includes("."));
      return sibling ?? others.slice(0, 1);
    }),
  );
  if (replacements.length === 0)
    return { named: old, near: old.length > 0 ? [] : firstFew(nearSymbols(library, name)) };
  const names = replacements.map(({ fullName }) => fullName).join(", ");
  return { named: [...replacements, ...old], advice: [`In place of ${bare}, see ${names}.`] };
}
