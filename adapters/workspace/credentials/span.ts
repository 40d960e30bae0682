export type Span = [start: number, end: number];

/** The text and the place of the last group that took part in a match. The pattern needs the `d` flag. */
export function lastGroup(match: RegExpExecArray): { value: string; span: Span } {
  const index = match.findLastIndex((group) => group !== undefined);
  return { value: match[index] as string, span: match.indices?.[index] as Span };
}
