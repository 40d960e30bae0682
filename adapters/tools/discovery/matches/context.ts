import { ceilings } from "../../../../generated/discovery/ceilings.js";
import type { ListedMatch } from "../../../../generated/discovery/types.js";
import { systemPath } from "../../../../runtime/system/path-list.js";
import { readText } from "../../../workspace/read-text.js";

/** Gives matches the lines around them. Only the files of the page that is shown are read. */
export class ContextReader {
  readonly #workspace: string;
  readonly #size: number;
  readonly #files = new Map<string, string[] | undefined>();

  constructor(workspace: string, size: number) {
    this.#workspace = workspace;
    this.#size = size;
  }

  withContext(match: ListedMatch, file: string): ListedMatch {
    const between = (from: number, to: number): string[] | undefined =>
      this.#linesOf(file)?.slice(Math.max(0, from), to);
    const size = this.#size;
    return {
      ...match,
      // Beside its neighbours, a line's indentation has meaning.
      get text() {
        const [whole] = between(match.line - 1, match.line) ?? [];
        return whole?.trimStart() === match.text && whole.length <= ceilings.listedText ? whole : match.text;
      },
      get before() {
        return between(match.line - 1 - size, match.line - 1);
      },
      get after() {
        return between(match.line, match.line + size);
      },
    };
  }

  #linesOf(path: string): string[] | undefined {
    if (!this.#files.has(path)) {
      const file = readText(systemPath(this.#workspace, path), ceilings.contextBytes);
      const lines = "text" in file ? file.text.replace(/\n$/, "").split("\n") : undefined;
      this.#files.set(
        path,
        lines?.map((line) => line.trimEnd()),
      );
    }
    return this.#files.get(path);
  }
}
