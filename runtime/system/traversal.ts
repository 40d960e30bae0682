/** What a program that lists files is asked to walk. */
export interface Traversal {
  cwd: string;
  /** Relative to `cwd`. */
  folders: readonly string[];
  maxDepth: number | undefined;
  includeHidden: boolean;
  /** Outside a repository, .gitignore must be asked for. Inside one, asking would bring in those above its top. */
  inRepository: boolean;
}
