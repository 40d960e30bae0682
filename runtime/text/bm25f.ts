/** One part of a document, such as its title. `lengthBias` is BM25's b: how far a long field dilutes a hit. */
export interface Field {
  weight: number;
  lengthBias: number;
}

/** What one occurrence in a field adds to a term's frequency. Fields are summed before `saturate`. */
export function occurrenceWeight(field: Field, length: number, averageLength: number): number {
  return field.weight / (1 - field.lengthBias + (field.lengthBias * length) / (averageLength || 1));
}

/** From 0 towards 1, reaching one half at `k1`, so that repeating a word adds less and less. */
export function saturate(frequency: number, k1: number): number {
  return frequency / (frequency + k1);
}

/** Inverse document frequency, never negative. */
export function idf(documents: number, documentsWithTerm: number): number {
  return Math.log(1 + (documents - documentsWithTerm + 0.5) / (documentsWithTerm + 0.5));
}
