import { bestOfBlocks, type CloseSignals, type Reading } from "../candidates.js";
import type { Block } from "../documents.js";
import type { Term } from "../matches.js";
import { relativeToBest, signalOf } from "../model.js";
import type { Mention } from "../task/names.js";

/** The definitions that the task names, in whole or by the words of their names. */
export function definitionSignals(reading: Reading): CloseSignals {
  const { task, terms, candidates, blocks, mentions, finder } = reading;
  const inTitle = (word: number): number => mentions.get(word)?.title ?? 0;
  const nameShare = (view: "title" | "all"): Float32Array =>
    relativeToBest(
      signalOf(blocks, ({ nameWord, ownerWord }) => {
        const own = finder.termsOf(nameWord);
        let sum = 0;
        for (const term of own) sum += (terms[term] as Term)[view];
        for (const term of finder.termsOf(ownerWord)) if (!own.includes(term)) sum += (terms[term] as Term)[view];
        return sum;
      }),
    );
  const nameWords = nameShare("all");
  const qualified = signalOf(blocks, (block) => Number(mentions.has(block.nameWord) && task.pairs.has(pairOf(block))));
  // Of several definitions with that name, the longest is the real one.
  const wholeTitle = signalOf(blocks, ({ name, start, end }) =>
    name === task.title ? Math.log(2 + end - start) / 5 : 0,
  );
  const definesTitle = signalOf(candidates, ({ namesInTask }) =>
    Math.log1p([...namesInTask].reduce((sum, word) => sum + inTitle(word) * (mentions.get(word)?.rarity ?? 0), 0)),
  );
  return {
    files: {
      definesTitle,
      nameWords: bestOfBlocks(reading, nameWords),
      qualified: bestOfBlocks(reading, qualified),
      wholeTitle: bestOfBlocks(reading, wholeTitle),
    },
    blocks: {
      namedInTitle: signalOf(blocks, ({ nameWord }) => inTitle(nameWord)),
      // The file's chance has counted a rare name already, so this has a negative weight.
      rareNameInTitle: signalOf(blocks, ({ nameWord }) => rareMention(reading, nameWord, "title")),
      namedInCode: signalOf(blocks, ({ nameWord }) => mentions.get(nameWord)?.code ?? 0),
      ownerInTitle: signalOf(blocks, ({ ownerWord }) => rareMention(reading, ownerWord, "title")),
      nameWords,
      nameWordsInTitle: nameShare("title"),
      qualified,
      wholeTitle,
    },
  };
}

/** How surely a section of the task names a word, times how few definitions that could mean. */
export function rareMention({ mentions }: Reading, word: number, section: keyof Mention): number {
  const mention = mentions.get(word);
  return mention ? mention[section] * mention.rarity : 0;
}

function pairOf({ owner, name }: Block): string {
  return `${owner?.split(".").at(-1)}.${name}`.toLowerCase();
}
