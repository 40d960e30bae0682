import escapeRegex from "escape-string-regexp";
import { ceilings } from "../../../generated/workspace/ceilings.js";
import { ScopeError } from "../scope-error.js";

/** An escape, a class, a `**` that is a whole segment, a run of stars, or one character. */
const TOKEN = /\\(.)|\[([!^]?)(.[^\]]*)\]|(?<=^|[/{,])\*\*\/|(?<=^|\/)(\*\*)(?=$|[,}])|\*+|./gsu;

/**
 * A glob as a regex over whole paths, by ripgrep's rules. The glob libraries of npm follow the shell's, and differ on
 * `{ts}`, `(app)`, `\d`, `{1..3}` and `a/**`.
 */
export function compileGlob(glob: string): RegExp {
  if (glob.split(/\*+|\{/).length - 1 > ceilings.globWildcards) {
    throw new ScopeError(
      "glob",
      `The glob "${glob}" has over ${ceilings.globWildcards} wildcards. Split it into several.`,
    );
  }
  try {
    return new RegExp(`^${translate(fromTop(glob).replace(/\/$/, "").normalize())}$`, "su");
  } catch {
    throw new ScopeError("glob", `The glob "${glob}" is not valid. Close each [ and {, or put a backslash before it.`);
  }
}

function translate(glob: string): string {
  /** The alternatives of each open brace. The first entry stands for the glob itself. */
  const groups = [[""]];
  const append = (regex: string): void => {
    const group = groups.at(-1) as string[];
    group[group.length - 1] += regex;
  };
  for (const [token, escaped, negation, members, everything] of glob.matchAll(TOKEN)) {
    if (escaped) append(escapeRegex(escaped));
    else if (members) append(`[${negation && "^"}${members.replaceAll(/[\\\]^]/g, "\\$&")}]`);
    else if (everything) append(".+");
    else if (token === "**/") append("(?:.*/)?");
    else if (token.startsWith("*")) append("[^/]*");
    else if (token === "?") append("[^/]");
    else if (token === "{") groups.push([""]);
    else if (token === "," && groups.length > 1) groups.at(-1)?.push("");
    else if (token === "}" && groups.length > 1) append(`(?:${groups.pop()?.filter(Boolean).join("|")})`);
    else if ("[}\\".includes(token)) throw new SyntaxError(token);
    else append(escapeRegex(token));
  }
  if (groups.length > 1) throw new SyntaxError("{");
  return groups.join();
}

/** A slash anywhere but at the end ties a glob to the top; any other matches at every depth. */
export function isAnchored(glob: string): boolean {
  return glob.slice(0, -1).includes("/");
}

/** The glob without its `!`, spelt out from the top folder. */
export function fromTop(glob: string): string {
  return `${isAnchored(glob) ? "" : "**/"}${glob.replace(/^!?\/?/, "")}`;
}

export function escapeGlob(path: string): string {
  return path.replaceAll(/[\\*?[\]{}]/g, "\\$&");
}
