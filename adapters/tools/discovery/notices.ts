import { ceilings } from "../../../generated/discovery/ceilings.js";
import type { ErrorCause, Query, UnsearchedFile } from "../../../generated/discovery/types.js";
import { callerName } from "../../../runtime/call/caller-names.js";
import { quotePath } from "../../../runtime/text/printable.js";
import type { Outcome } from "../../ripgrep/runner.js";
import { explainEmptyGlob } from "../../workspace/globs/advice.js";
import { nearestPath } from "../../workspace/nearest-path.js";
import type { Roots } from "../../workspace/roots.js";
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

/** What was not searched, and what to do about it. Each is a sentence for the report. */
export function describeGaps(search: Search, unsearched: readonly UnsearchedFile[]): string[] {
  const { scope, cells, regexErrors, emptyGlobs, gitFailed, filtering } = search;
  const endings = new Set(cells.map(({ outcome }) => outcome.ending));
  return [
    ...[...regexErrors].map(([{ query }, complaint]) => describeRegexError(query, complaint)),
    ...describeMissingRoots(scope.roots),
    ...emptyGlobs.map((glob) => describeEmptyGlob(glob, scope.roots.workspace)),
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

function describeMissingRoots({ workspace, missing }: Roots): string[] {
  if (missing.length === 0) return [];
  const paths = missing.map(({ displayPath }) => displayPath);
  const meant = paths.flatMap((path) => nearestPath(workspace, path) ?? []);
  const opening = `No such root: ${paths.map(quotePath).join(", ")}.`;
  if (paths.some((path) => path.includes("*"))) return [`${opening} Put a glob in ${callerName("globs")}.`];
  if (meant.length > 0) return [`${opening} Did you mean ${meant.map(quotePath).join(", ")}?`];
  return [`${opening} Roots start from the workspace.`];
}

function describeEmptyGlob(glob: string, workspace: string): string {
  return glob.startsWith(`${workspace}/`)
    ? `The glob ${glob} selects no file. It starts from the workspace: ${glob.slice(workspace.length + 1)}`
    : explainEmptyGlob(glob, "the workspace");
}

function describeRegexError(query: Query, complaint: string): string {
  const errorLine = /^error: .*/m.exec(complaint)?.[0] ?? complaint;
  const [, cause = "is not valid. Mend it"] = REGEX_FAULTS.find(([known]) => known.test(errorLine)) ?? [];
  return `The regex ${quotePattern(query)} ${cause}, or use ${callerName("mode", "literal")}.`;
}
