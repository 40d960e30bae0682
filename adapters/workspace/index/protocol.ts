import type { Environment } from "../../../runtime/system/session.js";
import type { UnreadReason } from "../read-text.js";
import type { FileList } from "../scope/list.js";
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
  oneShot: boolean;
}

/** How the index learns of changes, and why. */
export interface IndexMode {
  mode: "watching" | "stamps" | "off";
  reason: string;
}

export type IndexedFile = {
  path: string;
  /** New after any change to the file's bytes, and never used again in a session. */
  version: number;
} & ({ bytes: number; hash: string; unread?: undefined } | { unread: UnreadReason });

/** A file's id, and what it now stands for. */
export type FileChange = [id: number, file: IndexedFile | null];

export type ListingFacts = Pick<FileList, "unreadable" | "lister" | "gitFailed">;

export interface TermAnswer extends ListingFacts {
  terms: TermFiles[];
  /** Changes when the set of paths does. */
  listVersion: number;
  /** Lists of `FileChange`s since the last answer, serialised so that the host can take them in turns. */
  changes: Uint8Array[];
}

/** What the host may ask, and the answers. Each may also be undefined: the index cannot say. */
export interface Operations {
  lookUp(terms: readonly string[]): TermAnswer;
  /** Builds the index for searches, or brings it up to date. */
  prepare(): IndexMode;
}

export type Request = { [Name in keyof Operations]: { name: Name; argument: Parameters<Operations[Name]>[0] } }[keyof Operations];

/** Requests are answered in order. */
export type Notice =
  | { type: "answer"; value: unknown; canSearch: boolean }
  /** What has been asked will take a while. */
  | { type: "busy" }
  | { type: "off"; reason: string };
