import picomatch from "picomatch";
import { ceilings } from "../../../generated/discovery/ceilings.js";
import { DiscoveryFailure } from "./failure.js";
import type { Runner } from "../../ripgrep/runner.js";

const RIPGREP_SYNTAX = { dot: true, noextglob: true, nonegate: true, posix: true, literalBrackets: false };
const EXTENSION = /\.(?:\w+|\{\w+(?:,\w+)+\})$/;

interface Rule {
  excludes: boolean;
  matches(path: string, isFolder: boolean): boolean;
}

/**
 * The caller's globs, relative to the workspace. ripgrep lets an including glob overrule the ignore files and reach
 * hidden ones, so it is given only what can safely prune its walk, and the rest is decided here.
 */
export class Globs {
  readonly #globs: readonly string[];
  readonly #includes: readonly string[];
  readonly #rules: readonly Rule[];
  readonly #includeHidden: boolean;

  constructor(globs: readonly string[], includeHidden: boolean) {
    // To ripgrep, a glob that starts with ./ matches nothing.
    this.#globs = globs.map((glob) => glob.trimEnd().replace(/^(!?)(?:\.\/)+/, "$1/"));
    this.#includes = this.#globs.filter((glob) => !glob.startsWith("!"));
    this.#rules = this.#globs.map(compileRule);
    this.#includeHidden = includeHidden;
  }

  /** Flags for a ripgrep that runs in the workspace or, if not, in a folder where anchored globs would be misread. */
  flags(inWorkspace: boolean): string[] {
    const lastInclude = this.#globs.findLastIndex((glob) => !glob.startsWith("!"));
    const final = this.#globs.slice(lastInclude + 1).filter((glob) => inWorkspace || !isAnchored(glob));
    const extensions = this.#includes.map((glob) => EXTENSION.exec(glob)?.[0]);
    const typed = extensions.length > 0 && extensions.every(Boolean);
    return [
      ...(this.#includeHidden ? ["--hidden", "--glob=!.git"] : []),
      ...final.map((glob) => `--glob=${glob}`),
      ...(typed ? [...extensions.map((extension) => `--type-add=wanted:*${extension}`), "--type=wanted"] : []),
    ];
  }

  /** Whether a file found under a root passes. As in ripgrep, the last rule to match wins and a root is exempt. */
  admits(file: string, root: string): boolean {
    if (this.#rules.length === 0 || file === root) return true;
    const start = root === "." ? 0 : root.length + 1;
    for (let end = file.indexOf("/", start); end >= 0; end = file.indexOf("/", end + 1)) {
      if (this.#lastRule(file.slice(0, end), true)?.excludes) return false;
    }
    const rule = this.#lastRule(file, false);
    if (this.#includes.length === 0) return !rule;
    // A file type lets hidden files in too.
    return rule?.excludes === false && (this.#includeHidden || file[file.lastIndexOf("/") + 1] !== ".");
  }

  #lastRule(path: string, isFolder: boolean): Rule | undefined {
    return this.#rules.findLast((rule) => rule.matches(path, isFolder));
  }
}

/** Fails the call over a glob that is invalid or too costly. Left alone, it would pass for one that matches nothing. */
export async function checkGlobs(globs: readonly string[], runner: Runner, cwd: string): Promise<void> {
  const costly = globs.find((glob) => glob.split(/\*+/).length - 1 > ceilings.globWildcards);
  if (costly) {
    const message = `The glob "${costly}" has over ${ceilings.globWildcards} wildcards. Split it into several.`;
    throw new DiscoveryFailure("validation_failed", message);
  }
  const invalid = await runner.findInvalidGlob(globs, cwd);
  if (invalid) {
    const message = `The glob "${invalid}" is not valid. Close each [ and {, or put a backslash before it.`;
    throw new DiscoveryFailure("validation_failed", message);
  }
}

/** An excluding glob that is relative to `folder`, rewritten for a ripgrep that runs above it. */
export function rebaseExclusion(glob: string, folder: string): string {
  return folder === "." ? glob : `!/${escapeGlob(folder)}/${fromTop(glob)}`;
}

export function escapeGlob(path: string): string {
  return path.replaceAll(/[\\*?[\]{}]/g, "\\$&");
}

/** A slash anywhere but at the end ties a glob to the top; any other matches at every depth. */
function isAnchored(glob: string): boolean {
  return glob.slice(0, -1).includes("/");
}

function fromTop(glob: string): string {
  return `${isAnchored(glob) ? "" : "**/"}${glob.replace(/^!?\/?/, "")}`;
}

function compileRule(glob: string): Rule {
  const foldersOnly = glob.endsWith("/");
  const body = fromTop(glob)
    .replace(/\/$/, "")
    // picomatch reads these as regex syntax, lets `**.md` cross folders, and lets `a/**` match `a` itself.
    .replaceAll(/\\.|[()|+"]/g, (piece) => (piece.length > 1 ? piece : `\\${piece}`))
    .replaceAll(/(?<=[^/{,])\*\*|\*\*(?=[^/},])/g, "*")
    .replace(/\/\*\*$/, "/**/*");
  const regex = picomatch.makeRe(body || "/", RIPGREP_SYNTAX);
  return {
    excludes: glob.startsWith("!"),
    matches: (path, isFolder) => (isFolder || !foldersOnly) && regex.test(path),
  };
}
