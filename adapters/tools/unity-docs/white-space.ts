/** Text on one line, as a browser spaces it. The pattern passes over single spaces, which are nearly all. */
export function collapse(text: string): string {
  return text.trim().replace(/\s{2,}|[^\S ]/g, " ");
}

/** `text` with each line ending in `\n`, however it was saved. */
export function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}
