import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import type { Row } from "../../../../generated/unity-docs/types.js";
import type { Library } from "../store/library.js";
import type { StoredSymbol } from "../store/store.js";
import { symbolRow } from "../symbols/describe.js";
import { bestSymbols } from "../symbols/match.js";
import { nearSymbols } from "../symbols/near.js";
import { distinct, isType, ownerNameOf } from "../symbols/stored-name.js";
import { commonException } from "./common-exceptions.js";
import { isBuiltInType } from "./dotnet.js";
import { firstFew, type Finding } from "./finding.js";
import { usingOneOf } from "./imports.js";
import type { Fault, Message } from "./message.js";
import { obsolete } from "./obsolete.js";
import { nothingToOverride } from "./override.js";
import { unknownMember } from "./unknown-member.js";
import { unknownName } from "./unknown-name.js";

export interface Explanation {
  /** What to write or to change, a line for each message that calls for something. */
  advice: string[];
  rows: Row[];
  /** The names that the messages are about and these docs lack. */
  missing: string[];
  /** Words to search the docs for as well. */
  question?: string;
}

const LOGGER = /^UnityEngine\.(?:Debug|Logger|StackTraceUtility)/;

const EXPLAINERS: Record<Fault, (library: Library, message: Message) => Finding> = {
  unknownName,
  unknownMember,
  unknownNestedType,
  obsolete,
  ambiguous,
  nothingToOverride,
  exception,
  other,
};

export function explain(library: Library, messages: Message[]): Explanation {
  const findings = messages.map((message) => EXPLAINERS[message.fault](library, message));
  const advice = findings.map(({ advice: sentences = [] }) => sentences.filter(Boolean).join(" "));
  const exact = findings.flatMap(({ named = [] }) => named);
  const symbols = distinct(findings.flatMap(({ named = [], near = [] }) => [...named, ...near]));
  return {
    advice: [...new Set(advice)].filter(Boolean),
    rows: symbols.map((symbol) => symbolRow(library, symbol, exact.includes(symbol))),
    missing: findings.flatMap(({ missing }) => missing ?? []),
    question: findings.find(({ question }) => question)?.question,
  };
}

/** The compiler quotes a nested type before its owner, and a member after it. */
function unknownNestedType(library: Library, message: Message): Finding {
  return unknownMember(library, { ...message, quoted: message.quoted.toReversed() });
}

function ambiguous(library: Library, { quoted: [name = "", ...candidates] }: Message): Finding {
  const aliases = usingOneOf(candidates.map((candidate) => `${name} = ${candidate}`));
  return {
    named: candidates.flatMap((candidate) =>
      bestSymbols(library, candidate).filter(({ fullName }) => fullName === candidate),
    ),
    advice: [candidates.length > 0 && `Write the full name, or choose one with ${aliases}.`],
  };
}

/** The docs describe what went wrong in prose, and often on the page of the method that threw. */
function exception(library: Library, { quoted, text, frames }: Message): Finding {
  const named = symbolsQuoted(library, quoted);
  const common = commonException(text);
  if (common) return { ...common, named };
  const thrower = frames
    .slice(0, ceilings.queryNames)
    .find((frame) => !LOGGER.test(frame) && bestSymbols(library, frame).length > 0);
  return { named, question: [text, thrower].filter(Boolean).join(" ") };
}

/** The compiler's own words would find pages about compiling, so they are searched for only if no name is known. */
function other(library: Library, { quoted, text }: Message): Finding {
  const named = symbolsQuoted(library, quoted);
  if (named.length > 0) return { named };
  // A member that is private, or gone, on a type that the docs have.
  const member = quoted.find((name) =>
    bestSymbols(library, ownerNameOf(name.replace(/\(.*/, ""))).some(({ kind }) => isType(kind)),
  );
  if (member) {
    return {
      near: firstFew(nearSymbols(library, member)),
      missing: member,
      advice: [`The docs have no public ${member}.`],
    };
  }
  const isSyntaxError = /\bexpected\b|^Invalid (?:token|expression)/.test(text);
  if (isSyntaxError) return { advice: ["This is an error of C# syntax, which the docs do not cover."] };
  return quoted.length > 0 && quoted.every((name) => isBuiltInType(name) || name.length === 1)
    ? { advice: ["This is about C#'s own types, which the docs do not cover."] }
    : { advice: ["The message names no API of these docs."], question: text };
}

/** Members first. A lone word in lower case is a parameter, a variable or a keyword. */
function symbolsQuoted(library: Library, quoted: string[]): StoredSymbol[] {
  const symbolsOf = (form: RegExp): StoredSymbol[] =>
    quoted.filter((name) => form.test(name)).flatMap((name) => firstFew(bestSymbols(library, name)));
  const dotted = symbolsOf(/\./);
  // Messages quote a method alone, and any other member with its type. Beside a full name, a lone word is always a type.
  const lone = symbolsOf(/^[A-Z][^.]*$/).filter(
    ({ kind }) => isType(kind) || (dotted.length === 0 && kind === "method"),
  );
  return [...dotted, ...lone].sort((a, b) => Number(isType(a.kind)) - Number(isType(b.kind)));
}
