import type { Library } from "../store/library.js";
import type { StoredSymbol } from "../store/store.js";
import { parseName } from "../symbols/name.js";
import { namesakes } from "../symbols/near.js";
import { ownerNameOf, shortNameOf } from "../symbols/stored-name.js";
import { firstFew, type Finding } from "./finding.js";
import type { Message } from "./message.js";

/** The script's class overrides what its base does not have. The docs may know the base that does. */
export function nothingToOverride(library: Library, { quoted: [name = ""] }: Message): Finding {
  const member = parseName(name)?.segments.at(-1);
  if (!member) return {};
  const all = namesakes(library, member);
  const virtual = firstFew(
    all.filter((symbol) => /\b(?:virtual|abstract) /.test(library.details(symbol).signature ?? "")),
  );
  const messages = firstFew(all.filter(({ kind }) => kind === "message"));
  if (messages.length > 0) {
    const advice = `Unity calls ${member.name} by its name on a ${owners(messages)}. There, remove \`override\`.`;
    return { named: messages, advice: [advice] };
  }
  // Unity's own pages do not say which of their methods are virtual.
  const declared = virtual.length > 0 ? virtual : firstFew(all);
  if (declared.length === 0) return { advice: [`No documented type has ${member.name}. Check the class's base.`] };
  return {
    named: declared,
    advice: [`To override ${member.name}, derive from ${owners(declared)}, and match its parameters.`],
  };
}

function owners(members: StoredSymbol[]): string {
  return members.map(({ fullName }) => shortNameOf(ownerNameOf(fullName))).join(" or ");
}
