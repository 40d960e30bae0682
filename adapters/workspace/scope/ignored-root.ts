import { dirname, join, sep } from "node:path";
import { isRepository } from "../../git/run.js";
import type { ObeyedRules } from "../../ripgrep/walk.js";
import type { SearchRoot } from "../roots.js";
import { IgnoreRules, RULE_FILE_NAMES } from "./ignore-rules.js";

/** Finds the roots that ignore files hide. It reads the rules of each folder above them once, so it serves one call. */
export class IgnoredRoots {
  /** The rules for a folder's entries. Undefined if the folder is ignored. */
  readonly #rulesByFolder = new Map<string, IgnoreRules | undefined>();

  /**
   * A root is in scope even if it is ignored, so the rules that ignore it do not count inside it. Otherwise `out/*` would
   * leave `out` empty, and a project's `dist` would hide `node_modules/some-package/dist`.
   */
  rulesObeyedIn({ path, displayPath }: SearchRoot): ObeyedRules {
    if (displayPath !== "." && withRulesOf(path, new IgnoreRules()).judgeContents(withSlashes(path)) === "out") {
      return "none";
    }
    return this.isIgnoredFromAbove(path) ? "inner" : "all";
  }

  /** Whether the ignore files above a folder ignore it, or everything in it. */
  isIgnoredFromAbove(folder: string): boolean {
    if (isRepository(folder)) return false;
    const rules = this.#inheritedBy(folder);
    return !rules || rules.judgeContents(withSlashes(folder)) === "out";
  }

  #inheritedBy(folder: string): IgnoreRules | undefined {
    const path = withSlashes(folder);
    if (isRepository(folder)) return new IgnoreRules().with(join(folder, ".git", "info", "exclude"), path, true);
    const rules = dirname(folder) === folder ? new IgnoreRules() : this.#rulesIn(dirname(folder));
    const verdict = rules?.judge(path);
    if (verdict === "out") return undefined;
    return verdict === "unsure" ? rules?.inside(path) : rules;
  }

  #rulesIn(folder: string): IgnoreRules | undefined {
    if (!this.#rulesByFolder.has(folder)) {
      const inherited = this.#inheritedBy(folder);
      this.#rulesByFolder.set(folder, inherited && withRulesOf(folder, inherited));
    }
    return this.#rulesByFolder.get(folder);
  }
}

function withRulesOf(folder: string, rules: IgnoreRules): IgnoreRules {
  return RULE_FILE_NAMES.reduce((all, name) => all.with(join(folder, name), withSlashes(folder), true), rules);
}

function withSlashes(folder: string): string {
  return join(folder, sep).replaceAll(sep, "/");
}
