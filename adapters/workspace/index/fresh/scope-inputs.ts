import { type Stats, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isSettled, stampOf } from "../../../../runtime/system/file-stamp.js";
import { expandHome } from "../../../../runtime/system/paths.js";
import type { Session } from "../../../../runtime/system/session.js";
import { repositoryOf } from "../../../git/run.js";
import { IgnoreRules, RULE_FILE_NAMES, readRules } from "../../scope/ignore-rules.js";
import { IgnoredRoots } from "../../scope/ignored-root.js";

/** What a change to a file calls for: git's index only changes the listing, and rules also change what is watched. */
export type Effect = "listing" | "rules";

const SETTING = /^\s*(?<key>excludesfile|path)\s*=\s*"?(?<value>.*?)"?\s*$/gim;

/**
 * Whether what an ignore file of this name hides needs no watch. Git does not read the others, so a .gitignore that
 * appears in a folder which they hide can still bring its tracked files into scope.
 */
export function isFinal(ruleFileName: string): boolean {
  return ruleFileName === ".gitignore";
}

/**
 * The files that decide the scope and are not watched: git's own, and those above the workspace or in the user's
 * configuration. They are few, and may be links or not exist, so every call compares their stamps.
 */
export class ScopeInputs {
  readonly #session: Session;
  readonly #inputs = new Map<string, { effect: Effect; stamp: string | undefined }>();

  constructor(session: Session) {
    this.#session = session;
  }

  /** To be called before the file is read. */
  add(path: string, effect: Effect = "rules"): string {
    const stats = statsOf(path);
    const isReliable = !stats || stats.isDirectory() || isSettled(stats, Date.now());
    this.#inputs.set(path, { effect, stamp: isReliable ? identityOf(stats) : undefined });
    return path;
  }

  /** The greatest effect of what has changed since the last call. */
  takeChange(): Effect | undefined {
    let change: Effect | undefined;
    for (const [path, { effect, stamp }] of this.#inputs) {
      if (identityOf(statsOf(path)) === stamp) continue;
      this.add(path, effect);
      if (change !== "rules") change = effect;
    }
    return change;
  }

  /** Adds all that lies outside the real path `root`, and returns the rules that come from there. */
  addOutside(root: string): IgnoreRules {
    const { env, home } = this.#session;
    const userFolder = join(env.XDG_CONFIG_HOME || join(home, ".config"), "git");
    const configurations = [
      join(home, ".gitconfig"),
      join(userFolder, "config"),
      env.GIT_CONFIG_SYSTEM || "/etc/gitconfig",
    ];
    if (env.GIT_CONFIG_GLOBAL) configurations.push(env.GIT_CONFIG_GLOBAL);
    const named = configurations.flatMap((path) => this.#addConfiguration(path));
    const repository = repositoryOf(root);

    let rules = new IgnoreRules();
    // Programs differ in which of these they read, and in where their anchored patterns start.
    for (const path of [...named, this.add(join(userFolder, "ignore"))]) {
      for (const base of new Set([root, repository ?? root])) rules = rules.with(path, base, false);
    }
    this.add(this.#session.workspaceRoot);
    this.add(root);
    for (let folder = root; folder !== dirname(folder); ) {
      folder = dirname(folder);
      const isOwn = repository !== undefined && folder.length >= repository.length;
      const reachesRoot = isOwn || !repository;
      if (reachesRoot) this.add(join(folder, ".git"));
      // A .gitignore says nothing about a repository below it.
      for (const name of RULE_FILE_NAMES.filter((name) => reachesRoot || name !== ".gitignore"))
        rules = rules.with(this.add(join(folder, name)), folder, isOwn && isFinal(name));
      if (folder === repository) rules = this.addRepository(folder, rules);
    }
    return new IgnoredRoots().isIgnoredFromAbove(root) ? rules.doubted() : rules;
  }

  /** Adds the files of the repository whose top is `folder`, and returns `rules` with its own. */
  addRepository(folder: string, rules: IgnoreRules): IgnoreRules {
    const pointer = (path: string): string =>
      readRules(path)
        ?.toString()
        .replace(/^gitdir: /, "")
        .trim() ?? ".";
    const dotGit = join(folder, ".git");
    const own = statsOf(dotGit)?.isFile() ? resolve(folder, pointer(dotGit)) : dotGit;
    const common = resolve(own, pointer(join(own, "commondir")));
    this.add(join(own, "index"), "listing");
    this.#addConfiguration(join(common, "config"));
    return rules.with(this.add(join(common, "info", "exclude")), folder, own === dotGit);
  }

  /** Adds a configuration of git with those that it includes. Adds and returns the ignore files that they name. */
  #addConfiguration(path: string): string[] {
    if (this.#inputs.has(path)) return [];
    const text = readRules(this.add(path))?.toString() ?? "";
    return [...text.matchAll(SETTING)].flatMap(({ groups: { key = "", value = "" } = {} }) => {
      const target = expandHome(value, this.#session);
      if (key.toLowerCase() === "path") return this.#addConfiguration(resolve(dirname(path), target));
      return this.add(resolve(this.#session.workspaceRoot, target));
    });
  }
}

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** What is in a folder does not matter here, only whether it is the same folder. */
function identityOf(stats: Stats | undefined): string {
  if (!stats) return "";
  return stats.isDirectory() ? `${stats.dev} ${stats.ino} ${stats.birthtimeMs}` : stampOf(stats);
}
