import { blockAt, type CloseSignals, type Reading } from "../candidates.js";

const RUN = 4;

/** Runs of four words that the task shares with few files, as when it quotes an error message or pastes code. */
export function phraseSignals({ taskWords, candidates, blocks }: Reading): CloseSignals {
  const inTask = new Uint8Array(taskWords.reduce((most, word) => Math.max(most, word + 1), 0));
  for (const word of taskWords) inTask[word] = 1;
  const places = new Map<number, { files: Set<number>; blocks: Set<number> }>();
  for (let end = RUN; end <= taskWords.length; end++) {
    places.set(hashOfRun(taskWords, end), { files: new Set(), blocks: new Set() });
  }

  for (const [file, candidate] of candidates.entries()) {
    const { words } = candidate;
    for (let end = 1, run = 0; end <= words.length; end++) {
      const word = words[end - 1] as number;
      run = word < inTask.length && inTask[word] === 1 ? run + 1 : 0;
      const place = run >= RUN && places.get(hashOfRun(words, end));
      if (!place) continue;
      place.files.add(file);
      place.blocks.add(blockAt(candidate, end - 1));
    }
  }

  const shared = (kind: "files" | "blocks", count: number): Float32Array => {
    const sums = new Float32Array(count);
    for (const { [kind]: holders } of places.values()) {
      for (const holder of holders) if (holder !== -1) (sums[holder] as number) += 1 / holders.size;
    }
    return sums.map((sum) => Math.log1p(sum) / 2);
  };
  return { files: { quoted: shared("files", candidates.length) }, blocks: { quoted: shared("blocks", blocks.length) } };
}

function hashOfRun(words: Int32Array, end: number): number {
  let hash = 0;
  for (let at = end - RUN; at < end; at++) hash = (Math.imul(hash, 0x9e3779b1) + (words[at] as number)) | 0;
  return hash;
}
