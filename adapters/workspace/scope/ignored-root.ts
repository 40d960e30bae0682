import { join, sep } from "node:path";
import { ancestorsOf, isInside } from "../../../runtime/system/paths.js";
import { repositoryOf } from "../../git/run.js";
import type { ObeyedRules } from "../../ripgrep/walk.js";
import type { SearchRoot } from "../roots.js";
import { IgnoreRules, RULE_FILE_NAMES } from "./ignore-rules.js";

/**
 * A root is in scope even if it is ignored, so the rules that ignore it do not count inside it. Otherwise `out/*` would
 * leave `out` empty, and a project's `dist` would hide `node_modules/some-package/dist`.
 */
export function rulesObeyedIn({ path, displayPath }: SearchRoot): ObeyedRules {
  if (displayPath !== "." && withRulesOf(path, new IgnoreRules()).judgeContents(withSlashes(path)) === "out") {
    return "none";
  }
  return isIgnoredFromAbove(path) ? "inner" : "all";
}

/** Whether the ignore files above a folder ignore it, or everything in it. */
export function isIgnoredFromAbove(folder: string): boolean {
  const top = repositoryOf(folder);
  if (top === folder) return false;
  let rules = new IgnoreRules();
  if (top) rules = rules.with(join(top, ".git", "info", "exclude"), withSlashes(top), true);
  for (const above of ancestorsOf(folder).filter((path) => !top || isInside(top, path))) {
    const verdict = above === top ? "in" : rules.judge(withSlashes(above));
    if (verdict === "out") return true;
    rules = withRulesOf(above, verdict === "unsure" ? rules.inside(withSlashes(above)) : rules);
  }
  const path = withSlashes(folder);
  const verdict = rules.judge(path);
  return verdict === "out" || (verdict === "unsure" ? rules.inside(path) : rules).judgeContents(path) === "out";
}

function withRulesOf(folder: string, rules: IgnoreRules): IgnoreRules {
  return RULE_FILE_NAMES.reduce((all, name) => all.with(join(folder, name), withSlashes(folder), true), rules);
}

function withSlashes(folder: string): string {
  return join(folder, sep).replaceAll(sep, "/");
}
