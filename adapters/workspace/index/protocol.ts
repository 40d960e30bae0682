import type { Environment } from "../../../runtime/system/session.js";
import type { Pattern } from "../../ripgrep/patterns.js";
import type { ClassifiedLine } from "../line-kind.js";
import type { UnreadReason } from "../read-text.js";
import type { FileList } from "../scope/list.js";
import type { Parts } from "./parts.js";
import type { TermFiles } from "./words/term-files.js";

export interface IndexOptions {
  /** `false` keeps no word index. */
  index?: false | IndexLimits;
}

export interface IndexLimits {
  /** How many inotify watches it may use. Default: a quarter of the user's. */
  watches?: number;
  /** How much memory it may use. */
  memoryBytes?: number;
}

export interface ThreadData extends IndexLimits {
  workspaceRoot: string;
  env: Environment;
}

/** How the index learns of changes, and why. */
export interface IndexMode {
  mode: "watching" | "stamps" | "off";
  reason: string;
  remedy?: string | undefined;
}

export type IndexedFile = {
  path: string;
  /** New after any change to the file's bytes, and never used again in a session. */
  version: number;
} & ({ bytes: number; hash: string; unread?: undefined } | { unread: UnreadReason });

/** A file's id, and what it now stands for. */
export type FileChange = [id: number, file: IndexedFile | null];

export type ListingFacts = Pick<FileList, "unreadable" | "lister" | "gitFailed">;

export interface TermRequest {
  terms: readonly string[];
  /** Those that the caller ranks, relative to the workspace. */
  folders?: readonly string[];
  /** What the host has just listed, with the paths joined by NUL. An empty index starts from it, and sets no watch yet. */
  listing?: (ListingFacts & { paths: string }) | undefined;
  /** Looks in the files as they were last read. */
  isFollowUp?: boolean;
}

export interface TermAnswer extends ListingFacts {
  /** In the order asked. */
  terms: TermFiles[];
  /** The index has just the files that a walk of the request's folders would find. */
  holdsFolders: boolean;
  /** Since the last answer. */
  changes: Parts<FileChange>;
}

export type IndexPattern = Pick<Pattern, "source" | "wholeWords" | "needsUtf8">;

export interface SearchRequest {
  /** Real paths. Those of the answer are relative to `workspace`. */
  workspace: string;
  folders: string[];
  globs: readonly string[];
  patterns: IndexPattern[];
}

export type FileLines = [path: string, lines: ClassifiedLine[]];

export interface PatternAnswer {
  matched: Parts<FileLines>;
  /** The other files that could match. */
  left: string[];
  /** False if ripgrep may yet refuse the pattern. */
  isValid: boolean;
}

export interface SearchAnswer extends Omit<ListingFacts, "lister"> {
  /** Null where the index is no help. */
  patterns: (PatternAnswer | null)[];
  /** Files that the globs select, unless the matches show as much. */
  examples: string[];
}

export type OperationName = "lookUp" | "survey" | "prepare" | "search";

export interface Request {
  name: OperationName;
  argument: unknown;
}

export type Notice =
  /** Requests are answered in order. The value is undefined if the index cannot say. */
  | { type: "answer"; value: unknown }
  /** Whether a search would be answered at once. */
  | { type: "state"; canSearch: boolean }
  | { type: "off"; reason: string };
