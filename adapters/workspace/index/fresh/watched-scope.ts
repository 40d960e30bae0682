import { type Dirent, lstatSync, readdirSync, type Stats } from "node:fs";
import { isUnder } from "../../../../runtime/system/paths.js";
import type { Session } from "../../../../runtime/system/session.js";
import type { FileList } from "../../scope/list.js";
import type { IndexedFiles } from "../indexed-files.js";
import { type IgnoreRules, RULE_FILE_NAMES, type Verdict } from "../../scope/ignore-rules.js";
import { childOf, isBelowAny, nameOf, parentOf } from "./paths.js";
import { isFinal, ScopeInputs } from "./scope-inputs.js";
import { OutOfWatches, type Watchers } from "./watchers.js";

interface Folder {
  /** For its entries. */
  rules: IgnoreRules;
  verdict: Verdict;
}

const DECIDING_NAMES = [...RULE_FILE_NAMES, ".git", ".gitmodules"];

/**
 * Watches every folder in which a file could come into scope, and follows the changes that need no new listing. It
 * lasts as long as the ignore rules do.
 */
export class WatchedScope {
  readonly #root: string;
  readonly #watchers: Watchers;
  readonly #files: IndexedFiles;
  readonly #inputs: ScopeInputs;
  readonly #folders = new Map<string, Folder>();
  /** The paths that are in scope whenever they are files, whatever the rules say here, and the folders above them. */
  #admitted = new Set<string>();
  #admittedFolders = new Set<string>();
  /** The repositories below the root that are not submodules. */
  readonly #clones = new Set<string>();
  #hasUnreadable = false;
  #needsListing = false;

  /** Watches before anything is listed, so that no change falls between the two. */
  constructor(session: Session, root: string, watchers: Watchers, files: IndexedFiles) {
    this.#root = root;
    this.#watchers = watchers;
    this.#files = files;
    this.#inputs = new ScopeInputs(session);
    this.#enter("", { rules: this.#inputs.addOutside(root), verdict: "in" }, () => {});
  }

  /** Whether a walk that starts in this folder surely finds what one from the root finds in it. */
  walksAlike(path: string): boolean {
    const isNear = (clone: string): boolean => isUnder([clone], path) || isUnder([path], clone);
    const folder = this.#folders.get(path);
    const isPlain = folder?.verdict === "in" && folder.rules.judgeContents(`${this.#root}/${path}/`) === "in";
    return isPlain && ![...this.#clones].some(isNear);
  }

  /** Takes note of a listing, whose files have been put in the index. */
  admit({ files: listed, tracked, unreadable }: Pick<FileList, "files" | "tracked" | "unreadable">): void {
    this.#hasUnreadable = unreadable.length > 0;
    const isPlain = (path: string): boolean => this.#folders.get(parentOf(path))?.verdict === "in";
    this.#admitted = new Set([...tracked, ...listed.filter((path) => !isPlain(path))]);
    this.#admittedFolders = new Set();
    for (const path of this.#admitted) {
      for (let folder = parentOf(path); folder && !this.#admittedFolders.has(folder); folder = parentOf(folder)) {
        this.#admittedFolders.add(folder);
      }
    }
    this.#revisit([...this.#admittedFolders].filter((path) => !this.#folders.has(path)));
    // What was met on the way is as old as the listing, or has an event waiting.
    this.#needsListing = false;
  }

  /** Applies the changes so far, and says what must be done again before the files are known. */
  async follow(): Promise<"nothing" | "listing" | "everything"> {
    const changed = await this.#watchers.takeChanges();
    const effect = this.#inputs.takeChange();
    if (!changed || effect === "rules") return "everything";
    const paths = [...changed.keys()];
    // Node gives no exact name for one that is not UTF-8.
    if (paths.some((path) => path === "" || path.includes("\ufffd") || DECIDING_NAMES.includes(nameOf(path)))) {
      return "everything";
    }
    this.#needsListing = effect === "listing";
    for (const path of paths) if (this.#files.has(path)) this.#files.touch(path);
    this.#revisit(paths.filter((path) => changed.get(path) === "rename"));
    return this.#needsListing ? "listing" : "nothing";
  }

  /** Any event that names a folder may mean another folder of that name, so all below it is found anew. */
  #revisit(paths: readonly string[]): void {
    const replaced = new Set(paths.filter((path) => this.#folders.has(path) || this.#admittedFolders.has(path)));
    const lost = new Set<string>();
    if (replaced.size > 0) {
      for (const path of this.#files.paths()) if (isBelowAny(replaced, path)) lost.add(path);
      if (this.#hasUnreadable) this.#needsListing = true;
      for (const path of this.#folders.keys()) {
        if (!replaced.has(path) && !isBelowAny(replaced, path)) continue;
        this.#folders.delete(path);
        this.#watchers.unwatchFolder(path);
      }
    }

    const found = (path: string, rules: IgnoreRules): void => {
      if (!this.#isInScope(path, rules)) return;
      lost.delete(path);
      this.#files.touch(path);
    };
    const visited = paths.filter((path) => !isBelowAny(replaced, path) && this.#folders.has(parentOf(path)));
    for (const path of visited) {
      const parent = this.#folders.get(parentOf(path)) as Folder;
      const stats = this.#statsOf(path);
      if (stats?.isFile()) found(path, parent.rules);
      else {
        this.#files.remove(path);
        if (stats?.isDirectory()) this.#consider(path, parent, found);
      }
    }
    for (const path of lost) this.#files.remove(path);
  }

  #isInScope(path: string, rules: IgnoreRules): boolean {
    if (this.#files.has(path) || this.#admitted.has(path)) return true;
    const verdict = path.includes("\ufffd") ? "unsure" : rules.judge(`${this.#root}/${path}`);
    if (verdict === "unsure") this.#needsListing = true;
    return verdict === "in";
  }

  #consider(path: string, parent: Folder, onFile: (path: string, rules: IgnoreRules) => void): void {
    const target = `${this.#root}/${path}/`;
    const verdict = parent.verdict === "out" ? "out" : parent.rules.judge(target);
    if (verdict === "out" && !this.#admittedFolders.has(path)) return;
    if (path.includes("\ufffd")) throw new OutOfWatches("the name of a folder is not UTF-8");
    this.#enter(path, { rules: verdict === "unsure" ? parent.rules.inside(target) : parent.rules, verdict }, onFile);
  }

  #enter(path: string, folder: Folder, onFile: (path: string, rules: IgnoreRules) => void): void {
    const target = path ? `${this.#root}/${path}` : this.#root;
    this.#watchers.watchFolder(path);
    this.#folders.set(path, folder);
    const entries = this.#entriesOf(target);

    const dotGit = entries.find(({ name }) => name === ".git");
    if (dotGit) {
      folder.rules = this.#inputs.addRepository(target, folder.rules.doubted());
      if (path && dotGit.isDirectory()) this.#clones.add(path);
      this.#needsListing = true;
    }
    for (const entry of entries.filter(({ name }) => RULE_FILE_NAMES.includes(name))) {
      const file = childOf(path, entry.name);
      if (entry.isSymbolicLink() || (this.#statsOf(file)?.nlink ?? 1) > 1) this.#inputs.add(`${this.#root}/${file}`);
      folder.rules = folder.rules.with(`${this.#root}/${file}`, target, isFinal(entry.name));
      this.#needsListing = true;
    }
    for (const entry of entries) {
      if (entry.name === ".git") continue;
      if (entry.isDirectory()) this.#consider(childOf(path, entry.name), folder, onFile);
      else if (entry.isFile()) onFile(childOf(path, entry.name), folder.rules);
    }
  }

  #entriesOf(folder: string): Dirent[] {
    try {
      return readdirSync(folder, { withFileTypes: true });
    } catch (error) {
      this.#noteFailure(error);
      return [];
    }
  }

  #statsOf(path: string): Stats | undefined {
    try {
      return lstatSync(`${this.#root}/${path}`, { throwIfNoEntry: false });
    } catch (error) {
      this.#noteFailure(error);
      return undefined;
    }
  }

  /** Only a listing names what cannot be read. A failure that no event would end leaves the watches incomplete. */
  #noteFailure(error: unknown): void {
    const { code = "" } = error as NodeJS.ErrnoException;
    if (!["EACCES", "ENOENT", "ENOTDIR"].includes(code)) throw new OutOfWatches(`a folder could not be read (${code})`);
    this.#needsListing = true;
  }
}
