import { ceilings } from "../../../generated/discovery/ceilings.js";
import type { Cell, ErrorCause, Query, UnsearchedFile } from "../../../generated/discovery/types.js";
import { callerName } from "../../../runtime/call/caller-names.js";
import { quotePath } from "../../../runtime/text/printable.js";
import type { Outcome } from "../../ripgrep/runner.js";
import { explainEmptyGlob } from "../../workspace/globs/advice.js";
import { GIT_FAILED } from "../../workspace/scope/walk.js";
import type { Search } from "./search.js";
import { quotePattern } from "./wording.js";

const NOT_SEARCHED: Partial<Record<ErrorCause, [why: string, remedy: string]>> = {
  unreadable: ["unreadable", "Check the permissions, or leave out with a ! glob."],
  long_line: ["a matching line is too long", "Leave out with a ! glob."],
  not_utf8: ["not UTF-8", "Only ASCII text is found there."],
  binary_file: ["binary", "Name a text file."],
};

const ENDED_EARLY: Partial<Record<Outcome["ending"], () => string>> = {
  timeout: () => `Time ran out. Narrow the roots, or raise ${callerName("timeoutSecondsPerSearch")}.`,
  unreadable: () => "More files could not be read than are named.",
  interrupted: () => "ripgrep ended early. Try again, or run `soffit doctor`.",
};

/** ripgrep's complaints, in our words: its own may quote anything. */
const REGEX_FAULTS: [complaint: RegExp, cause: string][] = [
  [/is not allowed|multiline/, "holds a line break, but each line is searched alone. Search for one of the lines"],
  [/look-around/, "has look-around, which ripgrep lacks. Match the text around it too"],
  [/backreferences/, "has a backreference, which ripgrep lacks. Repeat the group"],
  [/size limit|nested/, "is too large. Use smaller repeat counts"],
  [/unclosed|unopened/, "has a bracket that is not closed or not opened. Put a backslash before it"],
];

/** What a regex holds, and plain text seldom does. */
const LOOKS_LIKE_REGEX = /\w\|\w|\.[*+]|\\[bdsw.(]|^\^/;

/** A member with its owner, as in `Cart.total`, which its definition seldom spells out. */
const QUALIFIED_NAME = /^\w+(?:(?:\.|::|#|->)(\w+))+$/;

/** What was not searched, and what to do about it. Each is a sentence for the report. */
export function describeGaps(search: Search, unsearched: readonly UnsearchedFile[]): string[] {
  const { scope, cells, regexErrors, emptyGlobs, gitFailed, filtering } = search;
  const missing = scope.roots.missing.map(({ displayPath }) => quotePath(displayPath));
  const rootRemedy = missing.some((path) => path.includes("*"))
    ? `Put a glob in ${callerName("globs")}.`
    : "Roots start from the workspace.";
  const endings = new Set(cells.map(({ outcome }) => outcome.ending));
  return [
    ...[...regexErrors].map(([{ query }, complaint]) => describeRegexError(query, complaint)),
    ...(missing.length > 0 ? [`No such root: ${missing.join(", ")}. ${rootRemedy}`] : []),
    ...emptyGlobs.map((glob) => explainEmptyGlob(glob, "the workspace")),
    ...Object.entries(NOT_SEARCHED).flatMap(([cause, [why, remedy]]) => {
      const paths = unsearched.filter((file) => file.cause === cause).map(({ path }) => quotePath(path));
      const more = paths.length > ceilings.namedFiles ? ` and ${paths.length - ceilings.namedFiles} more` : "";
      return paths.length > 0
        ? `Not searched (${why}): ${paths.slice(0, ceilings.namedFiles).join(", ")}${more}. ${remedy}`
        : [];
    }),
    ...[...endings].sort().flatMap((ending) => ENDED_EARLY[ending]?.() ?? []),
    ...(gitFailed ? [GIT_FAILED] : []),
    ...filtering.provenance.fallbacks
      .filter(({ action }) => action === "degraded")
      .map(({ code, summary }) => `Filtering degraded (${code}): ${summary}`),
  ];
}

/** What to change when nothing matched: only what could help. */
export function suggestRetry({ patterns, scope }: Search): string {
  const looksLikeRegex = patterns.some(({ query }) => query.mode === "literal" && LOOKS_LIKE_REGEX.test(query.pattern));
  const [member] = patterns.flatMap(({ query }) => QUALIFIED_NAME.exec(query.pattern)?.[1] ?? []);
  const options = [
    member && `${quotePattern({ pattern: member })} alone`,
    looksLikeRegex && callerName("mode", "regex"),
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
export function describeAbsent({ patterns }: Search, cells: readonly Cell[]): string[] {
  const absent = patterns.filter(({ query }) =>
    cells.every(({ queryId, status }) => queryId !== query.id || status === "no_matches"),
  );
  return absent.length > 0 ? [`No line holds ${absent.map(({ query }) => quotePattern(query)).join(" or ")}.`] : [];
}

function describeRegexError(query: Query, complaint: string): string {
  const errorLine = /^error: .*/m.exec(complaint)?.[0] ?? complaint;
  const [, cause = "is not valid. Mend it"] = REGEX_FAULTS.find(([known]) => known.test(errorLine)) ?? [];
  return `The regex ${quotePattern(query)} ${cause}, or use ${callerName("mode", "literal")}.`;
}
