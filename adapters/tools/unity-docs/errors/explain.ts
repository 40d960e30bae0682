import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import type { Row } from "../../../../generated/unity-docs/types.js";
import type { Library } from "../store/library.js";
import type { StoredSymbol } from "../store/store.js";
import { symbolRow } from "../symbols/describe.js";
import { namespaceOf, ownerOf } from "../symbols/hierarchy.js";
import { extendedTypes, typesNamed } from "../symbols/look-ups.js";
import { bestSymbols, matchSymbols } from "../symbols/match.js";
import { parseName } from "../symbols/name.js";
import { namesakes, nearMembers, nearSymbols } from "../symbols/near.js";
import { distinct, isType, ownerNameOf, segmentsOf, shortNameOf } from "../symbols/stored-name.js";
import type { Fault, Message } from "./message.js";

export interface Explanation {
  /** What to write or to change, in sentences. */
  advice: string[];
  rows: Row[];
  /** Words to search the docs for, where the message's names do not settle it. */
  question?: string;
}

interface Finding extends Partial<Pick<Explanation, "advice" | "question">> {
  /** The symbols that the message names, and those that it may have meant. */
  named?: StoredSymbol[];
  near?: StoredSymbol[];
}

const NAME = /[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*/g;
const LOOKS_LIKE_CODE = /\w\.\w|[a-z][A-Z]/;

const EXPLAINERS: Record<Fault, (library: Library, message: Message) => Finding> = {
  unknownName,
  unknownMember,
  obsolete,
  ambiguous,
  other,
};

export function explain(library: Library, messages: Message[]): Explanation {
  const findings = messages.map((message) =>
    EXPLAINERS[message.quoted.length > 0 ? message.fault : "other"](library, message),
  );
  const named = findings.flatMap((finding) => finding.named ?? []);
  const symbols = findings.flatMap((finding) => [...(finding.named ?? []), ...(finding.near ?? [])]);
  return {
    advice: [...new Set(findings.flatMap((finding) => finding.advice ?? []))],
    rows: distinct(symbols).map((symbol) => symbolRow(library, symbol, named.includes(symbol))),
    question: findings.find((finding) => finding.question)?.question,
  };
}

function unknownName(library: Library, { quoted: [name = "", within] }: Message): Finding {
  const bare = name.replace(/<.*/, "");
  const spelledSo = ({ fullName }: StoredSymbol): boolean =>
    [bare, `${bare}Attribute`].includes(shortNameOf(fullName).replace(/<.*/, ""));
  const matches = matchSymbols(library, name);
  const all = few(
    typesNamed(library, parseName(name)?.segments ?? [])
      .concat(matches)
      .filter(({ kind }) => isType(kind) && kind !== "module")
      .filter(spelledSo),
  );
  const topLevel = all.filter((type) => !ownerOf(library, type));
  const types = topLevel.length > 0 ? topLevel : all;
  const namespaces = namespacesEndingIn(library, within ? `${within}.${bare}` : bare);
  if (namespaces.length > 0 && topLevel.length === 0) {
    return { advice: [`${bare} is a namespace: ${namespaces.map(using).join(" or ")}. ${ASSEMBLY}`] };
  }
  if (types.length > 0) return { named: types, advice: importAdvice(library, types) };

  const members = few(matches.filter(spelledSo));
  const near = few([...members, ...matches, ...(matches.length > 0 ? [] : nearSymbols(library, name))]);
  const causes = "It may be the project's own name, or be in a package whose docs are not built.";
  return {
    near,
    advice: [
      `No type is named ${name}. ${members.length > 0 ? "A member needs its type or an object before it." : causes}`,
    ],
  };
}

const ASSEMBLY = "A script under an .asmdef also needs a reference to the package's assembly.";

function using(namespace: string): string {
  return `\`using ${namespace};\``;
}

/** What to write so that each of `types` is known by its name. */
function importAdvice(library: Library, types: StoredSymbol[]): string[] {
  const namespaces = [...new Set(types.map((type) => namespaceOf(library, type)))].filter(Boolean);
  const nested = types.filter((type) => ownerOf(library, type));
  const inPackage = types.some(({ page }) => library.row(page).pageId.startsWith("Package/"));
  const sentences = [
    namespaces.length > 0 && `Add ${namespaces.map(using).join(" or ")}.`,
    ...nested.map((type) => `Write ${type.fullName.slice(namespaceOf(library, type).length).replace(/^\./, "")}.`),
    namespaces.some((name) => name.startsWith("UnityEditor")) &&
      "UnityEditor is not in a player: put the script in an Editor folder, or inside `#if UNITY_EDITOR`.",
    inPackage && ASSEMBLY,
  ];
  const advice = sentences.filter(Boolean).join(" ");
  return advice ? [advice] : [];
}

/** The namespaces whose last parts are `name`. A package that moved under `Unity.` keeps its old name there. */
function namespacesEndingIn(library: Library, name: string): string[] {
  const found = new Set<string>();
  for (const fullName of library.typeNames()) {
    const at = `.${fullName}`.indexOf(`.${name}.`);
    if (at >= 0) found.add(fullName.slice(0, at + name.length));
  }
  return [...found].filter((namespace) => !library.typeNames().includes(namespace)).slice(0, ceilings.nearNames);
}

function unknownMember(library: Library, { quoted: [typeName = "", memberName = ""] }: Message): Finding {
  const name = `${typeName}.${memberName}`;
  const [member] = parseName(memberName)?.segments ?? [];
  if (!member) return {};
  const matches = few(matchSymbols(library, name));
  const named = matches.filter((match) => segmentsOf(match).at(-1)?.name === member.name);
  const types = typesNamed(library, parseName(typeName)?.segments ?? []);
  if (named.length > 0) {
    const extensions = named.filter((method) => extendedTypes(library, method).length > 0);
    const holders = extensions.flatMap((method) => ownerOf(library, method) ?? []);
    if (holders.length > 0)
      return { named, advice: [`${memberName} is an extension method.`, ...importAdvice(library, holders)] };
    const rivals = types.length > 1 ? types.map(({ fullName }) => fullName).join(" and ") : undefined;
    const cause = rivals
      ? `There are ${rivals}: check the script's \`using\` lines.`
      : `A type of the project may have the name ${typeName} too.`;
    return { named, advice: [`The docs have ${name}. ${cause}`] };
  }
  const near = matches.length > 0 ? matches : few(nearMembers(library, types, member));
  const elsewhere = matches.length > 0 ? [] : few(namesakes(library, member));
  const problem = types.length > 0 ? `${typeName} has no ${memberName}.` : `The docs have no type ${typeName}.`;
  const listed = (symbols: StoredSymbol[]): string => symbols.map(withOwner).join(", ");
  const sentences = [
    problem,
    near.length > 0 && `Nearest: ${listed(near)}.`,
    elsewhere.length > 0 && `Other types have it: ${listed(elsewhere)}.`,
  ];
  const symbols = [...near, ...elsewhere];
  return {
    near: symbols,
    named: symbols.length > 0 ? [] : types.slice(0, 1),
    advice: [sentences.filter(Boolean).join(" ")],
  };
}

/** The replacement is in the message's own words, or else in the notice of the obsolete symbol. */
function obsolete(library: Library, { quoted: [name = ""], text }: Message): Finding {
  const old = few(bestSymbols(library, name));
  const bare = name.replace(/[<(].*/, "");
  const notices = [
    text.slice(text.indexOf(name) + name.length),
    ...old.map((symbol) => library.details(symbol).notice),
  ];
  const mentioned = [...new Set(notices.join(" ").match(NAME))].filter(
    (word) => LOOKS_LIKE_CODE.test(word) || text.includes(`-> ${word}`),
  );
  const replacements = few(
    mentioned
      .filter(
        (word) => !`.${bare}`.endsWith(`.${word}`) && !`.${word}`.endsWith(`.${bare}`) && word !== ownerNameOf(bare),
      )
      .slice(0, ceilings.queryNames)
      .flatMap((word) => {
        const [sibling] = word.includes(".") ? [] : bestSymbols(library, `${ownerNameOf(bare)}.${word}`);
        return sibling ?? bestSymbols(library, word).slice(0, 1);
      }),
  );
  if (replacements.length === 0) return { named: old, near: old.length > 0 ? [] : few(nearSymbols(library, name)) };
  return {
    named: [...replacements, ...old],
    advice: [`In place of ${bare}, see ${replacements.map(({ fullName }) => fullName).join(", ")}.`],
  };
}

function ambiguous(library: Library, { quoted: [name = "", ...rivals] }: Message): Finding {
  const aliases = rivals.map((rival) => using(`${name} = ${rival}`)).join(" or ");
  return {
    named: rivals.flatMap((rival) => matchSymbols(library, rival).filter(({ fullName }) => fullName === rival)),
    advice: aliases ? [`Write the full name, or choose one with ${aliases}.`] : [],
  };
}

function other(library: Library, { quoted, text, frames }: Message): Finding {
  // A lone word in lower case is a parameter, a variable or a keyword.
  const names = quoted.filter((name) => /^[A-Z]|\./.test(name));
  const named = names.flatMap((name) => few(bestSymbols(library, name)));
  const thrower = frames.slice(0, ceilings.queryNames).find((frame) => bestSymbols(library, frame).length > 0);
  return {
    named: named.toSorted((a, b) => Number(isType(a.kind)) - Number(isType(b.kind))),
    question: [text, thrower].filter(Boolean).join(" "),
  };
}

function few<Symbol extends StoredSymbol>(symbols: Symbol[]): Symbol[] {
  return distinct(symbols).slice(0, ceilings.nearNames);
}

function withOwner({ fullName }: StoredSymbol): string {
  return `${shortNameOf(ownerNameOf(fullName))}.${shortNameOf(fullName)}`;
}
