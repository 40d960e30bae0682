import { codeBlocksOf } from "../../../../generated/support/fences.js";
import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
import type { Row } from "../../../../generated/unity-docs/types.js";
import { DECLARATION } from "../page.js";
import type { Body } from "../store/format.js";
import { shortSignature } from "../symbols/describe.js";
import { bestExample, excerptOf } from "./excerpt.js";
import type { Passage } from "./passages.js";
import { codeWithin, type Piece } from "./pieces.js";

/** A page of a search, with the section that its row quotes. */
export interface Quoted {
  body: Body;
  passage: Passage;
  /** Those of the page's sections that were read for the query, the best first. */
  passages: Passage[];
}

const CALL = /^[^/*].*\w\(/;
const DECLARED_NAME = /(\w+)(?:<[^(]*>)?(?:\(| \{|$)/m;

/** The section with its example, and the overloads if Unity's page has them in sections of their own. */
export function sectionWithCode(quoted: Quoted): Pick<Row, "signature" | "text"> {
  const { body, passage, passages } = quoted;
  const signature = body.symbols.length > 1 ? undefined : signatureOf(quoted);
  const isAside = signature && (passage.headingPath === DECLARATION || passage.text.startsWith("|"));
  const opening = body.symbols[0]?.summary;
  const section = (isAside && opening && passages.find(({ text }) => text.startsWith(opening))) || passage;
  return { signature, text: excerptOf(section, exampleFor({ ...quoted, passage: section })) };
}

/** The lines of the page's best example that fit the query. */
export function partOfExample(quoted: Quoted): string | undefined {
  const example = exampleFor(quoted);
  return example?.bestLineScore ? codeWithin(example, ceilings.rowCode) : undefined;
}

/** A member's first overload, or else the statement of the section that fits the query best. */
export function lineOfCode(quoted: Quoted): string | undefined {
  const { passage } = quoted;
  const [overload] = signatureOf(quoted)?.split("\n", 1) ?? [];
  if (overload) return shortSignature(overload);
  const example = passage.hits.some(({ inCode }) => inCode) ? bestExample([passage], undefined) : undefined;
  const line = example?.lines[example.bestLine]?.trim();
  return line && CALL.test(line) ? line : undefined;
}

/** Of the member that the section describes, if it is one's. */
function signatureOf({ body: { symbols, sections }, passage }: Quoted): string | undefined {
  if (symbols.length > 1) return symbols.find(({ heading }) => heading === passage.headingPath)?.signature;
  return sections.some(({ headingPath }) => headingPath === DECLARATION) ? symbols[0]?.signature : undefined;
}

/** The section's own, or else the page's. On a page of several symbols, another section's is about another member. */
function exampleFor(quoted: Quoted): Piece | undefined {
  const { body, passage, passages } = quoted;
  const name = DECLARED_NAME.exec(signatureOf(quoted) ?? "")?.[1];
  const hasOwn = passage.headingPath !== DECLARATION && codeBlocksOf(passage.text).length > 0;
  const others = passages.filter(({ headingPath }) => headingPath !== DECLARATION);
  return bestExample(hasOwn || body.symbols.length > 1 ? [passage] : others, name);
}
