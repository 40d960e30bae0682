import { codeBlocksOf } from "../../../../generated/support/fences.js";
import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
import { blocksOf } from "./blocks.js";
import type { Passage } from "./passages.js";
import { GAP, type Piece, pieceOf, textWithin } from "./pieces.js";

/** The most of an excerpt that its example may take while prose is waiting. */
const EXAMPLE_SHARE = 0.6;
/** What joins two pieces takes at most this much: a gap between blank lines. */
const SEPARATOR_LENGTH = GAP.length + 4;
/** How much all of an example counts beside its best line. */
const WHOLE_EXAMPLE = 0.3;

/** The code block of `passages` that fits the query best. Of two that fit alike, the shorter. */
export function bestExample(passages: Passage[], symbolName: string | undefined): Piece | undefined {
  const fit = ({ bestLineScore, score, start, end }: Piece): number =>
    bestLineScore + WHOLE_EXAMPLE * score - (end - start) / ceilings.excerpt;
  return passages
    .flatMap((passage) => codeBlocksOf(passage.text).map((block) => pieceOf(passage, block, symbolName)))
    .sort((a, b) => fit(b) - fit(a))[0];
}

/** The section of `passage` as Markdown, within the ceiling. `example` is kept first, and may be another section's. */
export function excerptOf(passage: Passage, example: Piece | undefined): string {
  const pieces = blocksOf(passage.text).map((block) =>
    example?.passage === passage && example.start === block.start ? example : pieceOf(passage, block),
  );
  const borrowed = example && example.passage !== passage ? example : undefined;
  const heading = borrowed ? `## ${borrowed.passage.headingPath}\n` : "";
  const kept = new Map<Piece, string>();
  let room = ceilings.excerpt - heading.length - SEPARATOR_LENGTH;
  const keep = (piece: Piece | undefined, most: number): void => {
    const text = piece && !kept.has(piece) && textWithin(piece, Math.min(most, room - SEPARATOR_LENGTH));
    if (!text) return;
    kept.set(piece, text);
    room -= text.length + SEPARATOR_LENGTH;
  };

  const others = pieces.reduce(
    (sum, piece) => sum + (piece === example ? 0 : piece.end - piece.start + SEPARATOR_LENGTH),
    0,
  );
  keep(example, Math.max(room * EXAMPLE_SHARE, room - others - SEPARATOR_LENGTH));
  const focus = pieces.find(({ end, closing }) => !closing && passage.focus < end);
  keep(focus, room);
  const isWhole = (piece: Piece): boolean => piece.end - piece.start <= room - SEPARATOR_LENGTH;
  const leadIn = example && pieces[pieces.indexOf(example) - 1];
  if (leadIn && !leadIn.closing && isWhole(leadIn)) keep(leadIn, room);
  // Text that runs on is easier to read than the best paragraphs from here and there.
  for (const run of [pieces.slice(0, 1), pieces.slice(pieces.indexOf(focus as Piece) + 1), pieces]) {
    for (const piece of run) {
      if (!kept.has(piece) && !isWhole(piece)) break;
      keep(piece, room);
    }
  }

  const parts = pieces.flatMap(
    (piece, index) => kept.get(piece) ?? (index === 0 || kept.has(pieces[index - 1] as Piece) ? GAP : []),
  );
  return [...parts, ...(borrowed && kept.has(borrowed) ? [heading + kept.get(borrowed)] : [])].join("\n\n");
}
