/** The flags of `soffit find`, as commander names them. */
export interface FindOptions {
  pattern?: string[];
  root?: string[];
  glob?: string[];
  workspace?: string;
  regex?: true;
  caseSensitive?: true;
  ignoreCase?: true;
  hidden?: boolean;
  nativeOnly?: true;
  timeout?: number;
  json?: true;

  all?: true;
  wordRegexp?: true;
  filesWithMatches?: true;
  count?: true;
  context?: number;
  cursor?: string;

  maxCandidates?: number;
  maxExcerpts?: number;
  maxMatches?: number;
  maxMatchesPerFile?: number;
  maxSnippetChars?: number;
  detailed?: true;
}
