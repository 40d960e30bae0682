import { compileGlob, escapeGlob, fromTop, isAnchored } from "./syntax.js";

const EXTENSION = /\.(?:\w+|\{\w+(?:,\w+)+\})$/;
/** Versions of ripgrep differ on these, so such a glob is left to the matcher here. */
const UNCOMMON_SYNTAX = /\{[^}]*\{|[^ -~]/;

interface Rule {
  /** As it was given. */
  glob: string;
  /** As ripgrep takes it. */
  text: string;
  excludes: boolean;
  foldersOnly: boolean;
  regex: RegExp;
}

/**
 * A list of globs in ripgrep's syntax. They only narrow: ripgrep would let an including glob overrule the ignore files,
 * so it is given only what can safely prune its walk, and the rest is decided here.
 */
export class Globs {
  readonly #rules: readonly Rule[];
  readonly #includes: readonly Rule[];

  /** Throws a `ScopeError` over a glob that is invalid or too costly. */
  constructor(globs: readonly string[]) {
    this.#rules = globs.map((glob) => {
      // To ripgrep, a glob that starts with ./ matches nothing.
      const text = glob.trimEnd().replace(/^(!?)(?:\.\/)+/, "$1/");
      return { glob, text, excludes: text.startsWith("!"), foldersOnly: text.endsWith("/"), regex: compileGlob(text) };
    });
    this.#includes = this.#rules.filter(({ excludes }) => !excludes);
  }

  get isEmpty(): boolean {
    return this.#rules.length === 0;
  }

  /** As in ripgrep, the last rule to match wins. The folders within `exempt` units of the start are a root's own. */
  admits(path: string, exempt = 0): boolean {
    if (this.isEmpty) return true;
    const file = path.normalize();
    const rule = this.#lastRule(file, false);
    if (rule ? rule.excludes : this.#includes.length > 0) return false;
    return this.#includes.length === this.#rules.length || this.admitsFolders(path, exempt);
  }

  /** Whether no rule excludes a folder on the way to `path`. */
  admitsFolders(path: string, exempt = 0): boolean {
    for (let end = path.indexOf("/", exempt); end >= 0; end = path.indexOf("/", end + 1)) {
      if (this.#lastRule(path.slice(0, end).normalize(), true)?.excludes) return false;
    }
    return true;
  }

  /** The including globs that match none of these admitted files. With no file at all, every glob is to blame. */
  unmatchedBy(paths: readonly string[]): string[] {
    const matchesSome = (rule: Rule): boolean => paths.some((path) => matches(rule, path.normalize(), false));
    const rules = paths.length === 0 ? this.#rules : this.#includes.filter((rule) => !matchesSome(rule));
    return rules.map(({ glob }) => glob);
  }

  /** Flags that prune ripgrep's walk. `base` leads from where it runs to where the globs start, if that is not above. */
  pruning(base: string | undefined): string[] {
    const final = this.#rules
      .slice(this.#rules.findLastIndex(({ excludes }) => !excludes) + 1)
      .filter(({ text }) => !UNCOMMON_SYNTAX.test(text) && (base !== undefined || !isAnchored(text)))
      .map(({ text }) => (base === undefined || base === "." ? text : `!/${escapeGlob(base)}/${fromTop(text)}`));
    const extensions = this.#includes.map(({ text }) => EXTENSION.exec(text)?.[0]);
    const isTyped = extensions.length > 0 && extensions.every(Boolean);
    return [
      ...final.map((glob) => `--glob=${glob}`),
      ...(isTyped ? [...extensions.map((extension) => `--type-add=wanted:*${extension}`), "--type=wanted"] : []),
    ];
  }

  #lastRule(path: string, isFolder: boolean): Rule | undefined {
    return this.#rules.findLast((rule) => matches(rule, path, isFolder));
  }
}

function matches({ foldersOnly, regex }: Rule, path: string, isFolder: boolean): boolean {
  return (isFolder || !foldersOnly) && regex.test(path);
}
