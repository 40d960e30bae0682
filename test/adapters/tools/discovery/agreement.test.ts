import { spawnSync } from "node:child_process";
import { join, posix } from "node:path";
import { expect } from "chai";
import fc from "fast-check";
import { workspaceWith } from "../../../support/workspace.js";
import { discover, env, literal, RG, regex, withVersion } from "./support.js";
import { runs } from "../../../support/soak.js";

const SCALE = runs(1, 30);
const FOLDERS = [".", "a", "a/b", "ab", "out", "-c d", ".hid"];
const WORDS = ["foo", "FOO", "Foobar", "bar", "été", "ÉTÉ", "ſo", "a.b", "axb", "(x)", "42", "٣", "名前", " ", "-v"];
const REGEXES = [
  "fo+",
  "\\Afoo",
  "(?i)FOO",
  "^bar",
  "o$",
  "\\d+",
  "\\bFoo\\w",
  "a.b",
  "\\p{Han}",
  "[A-Z]{3}",
  "bar|été",
  "^$",
  "\\Wo",
  "x)",
  "so",
];

const line = fc.array(fc.constantFrom(...WORDS), { maxLength: 3 }).map((words) => words.join(""));
const content = fc
  .tuple(fc.array(line, { minLength: 1, maxLength: 6 }), fc.constantFrom("\n", "\r\n"), fc.nat(5))
  .map(([lines, end, form]) => {
    const text = lines.join(end);
    const forms = [Buffer.from(`\ufeff${text}${end}`, "utf16le"), Buffer.from(text + end, "latin1"), `\0${text}`, text];
    return forms[form] ?? text + end;
  });
const path = fc
  .tuple(fc.constantFrom(...FOLDERS), fc.constantFrom("x.ts", "y.md", "z.log", ".w"))
  .map((parts) => parts.join("/"));
const query = fc
  .tuple(
    fc.oneof(
      fc.constantFrom(...WORDS.filter((word) => word.trim())).map((word) => literal(word)),
      fc.constantFrom(...REGEXES).map((pattern) => regex(pattern)),
    ),
    fc.constantFrom(undefined, undefined, true, false),
  )
  .map(([base, caseSensitive]) => ({ ...base, caseSensitive }));

/** Each matching line as "path:line", from a ripgrep that is given one query and one root. */
function plainRipgrep(workspace: string, { pattern, mode, caseSensitive }, root: string, hidden: boolean) {
  const caseFlag = caseSensitive === undefined ? "-S" : caseSensitive ? "-s" : "-i";
  const flags = [caseFlag, mode === "literal" ? "-F" : "--crlf", ...(hidden ? ["--hidden"] : [])];
  // The rules above an ignored root do not count inside it.
  if (root === "out") flags.push("--no-ignore-parent");
  const { status, stdout } = spawnSync(RG, ["--json", ...flags, "-e", pattern, "."], {
    cwd: join(workspace, root),
    env,
  });
  if (status === 2) return undefined;
  const messages = stdout
    .toString()
    .trim()
    .split("\n")
    .map((json) => JSON.parse(json));
  const matches = messages.filter(({ type }) => type === "match");
  return matches.map(({ data }) => `${posix.join(root, data.path.text)}:${data.line_number}`);
}

describe("discovery beside plain ripgrep", () => {
  it("agrees with one run per cell, on random trees and matrices", async function () {
    this.timeout(180_000 * SCALE);
    const cases = fc.record({
      files: fc.dictionary(path, content, { minKeys: 6, maxKeys: 14 }),
      queries: fc.array(query, { minLength: 1, maxLength: 5 }),
      roots: fc.uniqueArray(fc.constantFrom(...FOLDERS), { minLength: 1, maxLength: 6 }),
      includeHidden: fc.boolean(),
      options: fc.constantFrom({}, withVersion("15.0.0")),
    });
    const property = fc.asyncProperty(cases, async ({ files, queries, roots, includeHidden, options }) => {
      const folders = Object.fromEntries(FOLDERS.map((folder) => [`${folder}/`, ""]));
      const workspace = workspaceWith({ ".gitignore": "out/\n*.log\n/a/b/y.md\n", ...folders, ...files });
      const limits = { maxMatches: 100, maxMatchesPerFile: 20, maxCandidates: 20, maxExcerptsPerCandidate: 5 };
      const found = await discover(workspace, queries, { roots, includeHidden, ...limits }, options);

      const cells = queries.flatMap((one) => roots.map((root) => plainRipgrep(workspace, one, root, includeHidden)));
      const statusOf = (lines) =>
        lines ? `${lines.length > 0 ? "matched" : "no_matches"} ${lines.length}` : "invalid_regex 0";
      fc.pre(cells.flat().length <= limits.maxMatches);
      // Unlike ripgrep, we claim no full search for text beyond ASCII where a file is in another encoding.
      const outcomes = found.cells.map(({ cause, matchCount }, index) =>
        cause === "not_utf8" ? statusOf(Array(matchCount)) : found.outcomes[index],
      );
      expect(outcomes).to.eql(cells.map(statusOf));
      const linesOf = (index: number) =>
        new Set(cells.slice(index * roots.length, (index + 1) * roots.length).flatMap((cell) => cell ?? []));
      expect(found.census.queries.map(({ lineCount }) => lineCount)).to.eql(
        queries.map((_, index) => linesOf(index).size),
      );

      const lines = [...new Set(cells.flatMap((cell) => cell ?? []))];
      expect(found.candidates.reduce((sum, { matchCount }) => sum + matchCount, 0)).to.equal(lines.length);
      for (const { path, line } of found.candidates.flatMap(({ excerpts }) => excerpts)) {
        expect(lines).to.include(`${path}:${line}`);
      }
    });
    await fc.assert(property, { seed: 20_260_101, numRuns: 40 * SCALE });
  });
});
