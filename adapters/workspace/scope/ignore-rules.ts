import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import ignore, { type Ignore } from "ignore";

/** Only "unsure" needs the lister, which takes a walk of the whole tree to say. */
export type Verdict = "in" | "out" | "unsure";

interface RuleFile {
  /** Absolute, and ends in a slash. Its patterns start here. */
  base: string;
  matcher: Matcher;
  /** The lister is known to obey it in this folder. */
  applies: boolean;
  /** It has lines that ripgrep may read otherwise than git does, which ignore files or bring them back. */
  mayIgnoreMore: boolean;
  mayIgnoreLess: boolean;
}

export const RULE_FILE_NAMES = [".gitignore", ".ignore", ".rgignore"];
const MATCH_OPTIONS = { ignorecase: false, allowRelativePaths: true };
const REMEMBERED_PATHS = 500;
/** Braces, odd classes, escapes or spaces, `**` within a name, and a byte-order mark. */
const UNUSUAL_LINE = /[{}\t]|\[[\^\]]|\[[^\]]*(?:[[/\\]|$)|\\(?![#!])|[^/!]\*\*|\*\*[^/]|^\s|\/\/|^\xef\xbb\xbf/;

/**
 * The ignore files that bear on one folder. They do not define the scope: they only say what the lister would in the
 * plain cases, where no two of them disagree and no precedence has to be known.
 */
export class IgnoreRules {
  readonly #files: readonly RuleFile[];

  constructor(files: readonly RuleFile[] = []) {
    this.#files = files;
  }

  /** With the rules of the file at `path` too, if there is one. */
  with(path: string, base: string, applies: boolean): IgnoreRules {
    const bytes = readRules(path);
    if (!bytes) return this;
    // As Latin-1, since ripgrep's `?` matches one byte.
    const lines = bytes
      .toString("latin1")
      .split(/ *\r?\n/)
      .filter((line) => line && !line.startsWith("#"));
    const unusual = isUtf8(bytes) ? lines.filter((line) => UNUSUAL_LINE.test(line)) : lines;
    const file = {
      base: base.endsWith("/") ? base : `${base}/`,
      matcher: new Matcher(lines.filter((line) => !unusual.includes(line))),
      applies,
      mayIgnoreMore: unusual.some((line) => !line.startsWith("!")),
      mayIgnoreLess: unusual.some((line) => line.includes("!")),
    };
    return new IgnoreRules([...this.#files, file]);
  }

  /** The rules inside a repository, which those from outside may not reach. */
  doubted(): IgnoreRules {
    return new IgnoreRules(this.#files.map((file) => ({ ...file, applies: false })));
  }

  /** `path` is absolute, and ends in a slash if it is a folder's. */
  judge(path: string): Verdict {
    const results = this.#test(path);
    const files = this.#files;
    if (!results.some(({ ignored }) => ignored)) return files.some((file) => file.mayIgnoreMore) ? "unsure" : "in";
    const isDisputed = results.some(({ unignored }) => unignored) || files.some((file) => file.mayIgnoreLess);
    return !isDisputed && results.some(({ ignored }, index) => ignored && files[index]?.applies) ? "out" : "unsure";
  }

  /** The verdict on a subfolder that no rule names, which only one such as `out/*` or `*` reaches. */
  judgeContents(folder: string): Verdict {
    return this.judge(`${folder}\0/`);
  }

  /** The rules inside a folder that is "unsure". One that ignores it says the same of all in it, rightly or not. */
  inside(folder: string): IgnoreRules {
    const results = this.#test(folder);
    return new IgnoreRules(
      this.#files.map((file, index) => (results[index]?.ignored ? { ...file, applies: false } : file)),
    );
  }

  #test(path: string): { ignored: boolean; unignored: boolean }[] {
    return this.#files.map(({ base, matcher }) => matcher.test(path.slice(base.length)));
  }
}

/** `ignore` remembers every path that it is asked about, so it is renewed now and then. */
class Matcher {
  readonly #rules: Ignore;
  #current: Ignore;
  #tests = 0;

  constructor(lines: readonly string[]) {
    this.#rules = this.#current = ignore(MATCH_OPTIONS).add(lines);
  }

  test(path: string): { ignored: boolean; unignored: boolean } {
    if (this.#tests++ % REMEMBERED_PATHS === 0) this.#current = ignore(MATCH_OPTIONS).add(this.#rules);
    return this.#current.test(Buffer.from(path).toString("latin1"));
  }
}

/** A pipe of that name would never end. */
export function readRules(path: string): Buffer | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path) : undefined;
  } catch {
    return undefined;
  }
}
