import { ceilings } from "../../../generated/discovery/ceilings.js";
import type { Candidate, Cell, Query, QueryMode } from "../../../generated/discovery/types.js";
import { callerName } from "../../../runtime/call/caller-names.js";
import { roleOf } from "../../workspace/role.js";
import type { Search } from "./search.js";
import { quotePattern } from "./wording.js";

/** A member with its owner, as in `Cart.total`, which its definition seldom spells out. */
const QUALIFIED_NAME = /^\w+(?:(?:\.|::|#|->)(\w+))+$/;

/** If `advise` gives nothing, the slip does not apply after all. */
type Slip = [form: RegExp, advise: (match: RegExpExecArray) => string | undefined];

const quote = (pattern = ""): string => quotePattern({ pattern });

/** The usual ways to write a pattern that finds nothing, each with what was probably meant. The first to apply counts. */
const SLIPS: Record<QueryMode, Slip[]> = {
  literal: [
    [/\w\\?\|\w|\.[*+]|\\[bdsw.([]|^\^/, ({ input }) => asRegex(input, input.replaceAll("\\|", "|"))],
    [/\w\*\w/, ({ input }) => asRegex(input, input.replaceAll("*", ".*"))],
    [/^[\w./-]+\.\w+$/, ({ input }) => asFileName(input)],
    [QUALIFIED_NAME, ([, member]) => `${quote(member)} alone`],
    [/^["'`‘“]([^"'`’”]+)["'`’”]$/, ([, text]) => `${quote(text)} without the quotes`],
    [/[‘’“”]/, ({ input }) => `${quote(input.replaceAll(/[‘’]/g, "'").replaceAll(/[“”]/g, '"'))} with straight quotes`],
    [/^\S+(?: \S+){2}/, () => "fewer words, as a pattern must match whole"],
  ],
  regex: [
    [/^\/(.+)\/[gimsu]*$/, ([, source]) => `${quote(source)} without the slashes`],
    [/\w\\\|\w/, ({ input }) => quote(input.replaceAll("\\|", "|"))],
    [QUALIFIED_NAME, ([, member]) => `${quote(member)} alone`],
    [/^[^\\|*+?]*(?:\w[([]|\$\w)[^\\|*+?]*$/, () => callerName("mode", "literal")],
  ],
};

function asRegex(written: string, meant: string): string {
  return `${meant === written ? "" : `${quote(meant)} with `}${callerName("mode", "regex")}`;
}

/** A search reads what files hold, and a ranking reads their names too. */
function asFileName(name: string): string | undefined {
  return roleOf(name) === "other" ? undefined : `${callerName("ask_system1_files")} to find a file by its name`;
}

function adviceFor({ mode, pattern }: Query): string[] {
  for (const [form, advise] of SLIPS[mode]) {
    const match = form.exec(pattern);
    const advice = match && advise(match);
    if (advice) return [advice];
  }
  return [];
}

/** What could find more: other settings if the whole search was a clean miss, or else other spellings. */
export function suggestChanges(search: Search, cells: readonly Cell[], gaps: readonly string[]): string[] {
  if (gaps.length === 0 && cells.every(({ matchCount }) => matchCount === 0)) return [suggestRetry(search)];
  // A curly quote is beyond ASCII, so one file in another encoding keeps its cell from being `no_matches`.
  const isMiss = ({ status, cause, matchCount }: Cell): boolean =>
    status === "no_matches" || (cause === "not_utf8" && matchCount === 0);
  return queriesWhere(search, cells, isMiss)
    .flatMap((query) => adviceFor(query).map((advice) => `For ${quotePattern(query)}, try ${advice}.`))
    .slice(0, ceilings.retryHints);
}

function suggestRetry({ patterns, scope }: Search): string {
  const options = [
    ...new Set(patterns.flatMap(({ query }) => adviceFor(query))),
    patterns.some(({ caseSensitive, query }) => caseSensitive && /\p{L}/u.test(query.pattern)) &&
      callerName("caseSensitive", false),
    patterns.some(({ wholeWords }) => wholeWords) && `without ${callerName("wholeWords")}`,
    !scope.globs.isEmpty && `without ${callerName("globs")}`,
    scope.request.includeHidden === false && callerName("includeHidden", true),
  ].filter(Boolean);
  const ignored = `Ignored folders are searched only if named in ${callerName("roots")}.`;
  return options.length > 0 ? `Try ${options.slice(0, ceilings.retryHints).join(", or ")}. ${ignored}` : ignored;
}

/** In one list of several patterns' lines, nothing else shows that one of them found none. */
export function describeAbsent(search: Search, cells: readonly Cell[]): string[] {
  const absent = queriesWhere(search, cells, ({ status }) => status === "no_matches");
  return absent.length > 0 ? [`No line holds ${absent.map(quotePattern).join(" or ")}.`] : [];
}

/** The queries whose every cell passes `test`. */
function queriesWhere({ patterns }: Search, cells: readonly Cell[], test: (cell: Cell) => boolean): Query[] {
  return patterns
    .map(({ query }) => query)
    .filter(({ id }) => cells.every((cell) => cell.queryId !== id || test(cell)));
}

/** A search for `Cart.total` finds its callers, and seems to show that nothing defines it. */
export function suggestDefinition({ patterns }: Search, [best]: readonly Candidate[]): string[] {
  const [, member] = (patterns.length === 1 && QUALIFIED_NAME.exec(patterns[0]?.query.pattern ?? "")) || [];
  return member && best?.excerpts[0]?.kind === "use" ? [`For the definition, try ${quote(member)} alone.`] : [];
}
