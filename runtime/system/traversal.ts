/** What a program that lists files is asked to walk. Paths are relative to its working directory. */
export interface Traversal {
  folders: readonly string[];
  recursive: boolean;
  /** Obeyed beside the ignore files that the program finds for itself. */
  ignoreFiles: readonly string[];
}
