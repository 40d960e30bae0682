import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, type Node, parseDocument, visit } from "yaml";
import type { Problem } from "./problem.js";

// These guard the reading of the spec, so they cannot come from it.
export const MAX_SPEC_UNITS = 500_000;
export const MAX_SPEC_DEPTH = 32;

export interface SpecFile {
  /** As messages show it. */
  path: string;
  text: string;
}

/** One parsed spec file, and the problems found in it. */
export class Source {
  readonly file: SpecFile;
  readonly problems: Problem[] = [];
  /** Undefined if the file is too broken to read on. */
  readonly root: Place | undefined;
  readonly #lines = new LineCounter();
  readonly #document: Document | undefined;

  constructor(file: SpecFile) {
    this.file = file;
    this.#document = this.#parse();
    this.root = this.#document && new Place(this, [], this.#document.toJS());
  }

  /** Reports at the key or the value that `path` leads to, or as near as the file goes. */
  reportAt(path: string[], part: "key" | "value", code: string, message: string, hint: string): void {
    let node: unknown = this.#document?.contents;
    let key: unknown = node;
    for (const step of path) {
      const pair = isMap(node) ? node.items.findLast((item) => String(item.key) === step) : undefined;
      const next = isSeq(node) ? node.items[Number(step)] : pair?.value;
      if (!pair && !next) break;
      [key, node] = [pair?.key ?? next, next];
    }
    const shown = part === "value" && isScalar(node) && node.value !== null ? node : key;
    const [start = 0, end = 0] = (shown as Node | null)?.range ?? [];
    this.#report(start, end, code, message, hint);
  }

  #parse(): Document | undefined {
    if (this.file.text.length > MAX_SPEC_UNITS) {
      this.#report(0, 0, "too-large", `the file is over ${MAX_SPEC_UNITS} characters`, "split it into contracts");
      return undefined;
    }
    const document = parseDocument(this.file.text, {
      lineCounter: this.#lines,
      prettyErrors: false,
      logLevel: "error",
    });
    for (const { code, message, pos } of document.errors) {
      if (code === "DUPLICATE_KEY") this.#reportDuplicate(pos[0]);
      else this.#report(...pos, "syntax", message, 'indent with spaces, and quote text that holds ":", "," or "#"');
    }
    if (this.problems.every(({ code }) => code === "duplicate")) this.#refuseAliasesAndDepth(document);
    return this.problems.every(({ code }) => code === "duplicate") ? document : undefined;
  }

  #reportDuplicate(offset: number): void {
    const [name = ""] = this.file.text.slice(offset).split(":", 1);
    this.#report(offset, offset + name.length, "duplicate", `"${name}" is given twice`, "remove or rename one");
  }

  #refuseAliasesAndDepth(document: Document): void {
    visit(document, (_key, node, ancestors) => {
      if (!isNode(node)) return undefined;
      const [start = 0, end = 0] = node.range ?? [];
      if (!isScalar(node) && !isMap(node) && !isSeq(node)) {
        this.#report(start, end, "alias", "YAML aliases are not part of the language", "use types or $extends");
      } else if (ancestors.filter(isNode).length > MAX_SPEC_DEPTH) {
        this.#report(start, end, "too-deep", `this is nested over ${MAX_SPEC_DEPTH} deep`, "name the inner part");
        return visit.BREAK;
      }
      return undefined;
    });
  }

  #report(start: number, end: number, code: string, message: string, hint: string): void {
    const { line, col: column } = start === 0 ? { line: 1, col: 1 } : this.#lines.linePos(start);
    const [lineText = ""] = this.file.text.slice(start - column + 1, start + 200).split(/\r?\n/, 1);
    const width = Math.max(1, Math.min(end - start, lineText.length - column + 1));
    this.problems.push({ file: this.file.path, line, column, lineText, width, code, message, hint });
  }
}

/** A value in a spec file that knows where it stands. Safe to walk whatever the file holds. */
export class Place {
  readonly source: Source;
  readonly path: string[];
  readonly value: unknown;

  constructor(source: Source, path: string[], value: unknown) {
    this.source = source;
    this.path = path;
    this.value = value;
  }

  get key(): string {
    return this.path.at(-1) ?? "";
  }

  at(key: string): Place {
    const value = Object.hasOwn(this.#object(), key) ? Reflect.get(this.#object(), key) : undefined;
    return new Place(this.source, [...this.path, key], value);
  }

  children(): Place[] {
    return Object.entries(this.#object()).map(([key, value]) => new Place(this.source, [...this.path, key], value));
  }

  /** Reports a problem with the value. */
  report(code: string, message: string, hint: string): undefined {
    this.source.reportAt(this.path, "value", code, message, hint);
  }

  /** Reports a problem with the name. */
  reportKey(code: string, message: string, hint: string): undefined {
    this.source.reportAt(this.path, "key", code, message, hint);
  }

  #object(): object {
    return typeof this.value === "object" && this.value !== null ? this.value : {};
  }
}
