import { LRUCache } from "lru-cache";
import { ceilings } from "../../../../generated/local-ranking/ceilings.js";
import { partsOfIdentifier, termsOfWord } from "../../../../runtime/text/terms.js";
import { scanWords } from "../../../../runtime/text/words.js";
import { isVendored, type Role, roleOf, withoutTestMark } from "../../../workspace/role.js";

/** What a path alone says about a file. */
export class PathFacts {
  readonly path: string;
  readonly role: Role;
  /** An example, a benchmark, a script or a copy of another project. */
  readonly isAside: boolean;
  /** A change log or a lock file, which mentions everything. */
  readonly isLog: boolean;
  readonly depth: number;
  #words: PathWords | undefined;
  #nameInWords: string | undefined;

  constructor(path: string) {
    this.path = path;
    this.role = roleOf(path);
    this.isAside = ASIDE.test(path) || isVendored(path);
    this.isLog = this.role !== "implementation" && LOG.test(path);
    let depth = 0;
    for (let at = path.indexOf("/"); at !== -1; at = path.indexOf("/", at + 1)) depth++;
    this.depth = depth;
  }

  /** In lower case. */
  get fileName(): string {
    return this.path
      .slice(this.path.lastIndexOf("/") + 1)
      .normalize()
      .toLowerCase();
  }

  /** Without its extension. */
  get nameInWords(): string {
    return (this.#nameInWords ??= inWords(this.path.slice(this.path.lastIndexOf("/") + 1).replace(EXTENSION, "")));
  }

  /** Worked out only for paths that hold a term of some task. */
  get words(): PathWords {
    return (this.#words ??= wordsOf(this.path));
  }
}

export interface PathWords {
  /** The terms of each word of the name, without its extension or mark of a test. */
  nameParts: string[];
  /** The name as one term. */
  name: string;
  folderTerms: string[];
}

const EXTENSION = /(?<=.)\.[^.]*$/;
/** Such a file goes by the name of its folder. */
const ENTRY = /\/(?:index|__init__|init|mod|lib|main)\.\w+$/;
const ASIDE = /(?:^|\/)_?(?:examples?|samples?|demos?|bench\w*|playground|docs?|scripts?|tools|templates?|fuzz\w*)\//i;
const LOG = /(?:^|\/)(?:change(?:log|s)|history|news|release|whats.?new)|[.-]lock(?:\.\w+)?$|\.(?:sum|map)$/i;

/** The parts of a text's words in lower case, each between spaces, so that one such text can be found in another. */
export function inWords(text: string): string {
  return ` ${partsOfIdentifier(text.normalize()).join(" ").toLowerCase()} `;
}

const termsOfSegment = new LRUCache<string, string[]>({ max: ceilings.pathSegments, memoMethod: termsOf });

function wordsOf(path: string): PathWords {
  const folders = path.normalize().split("/");
  const fileName = folders.pop() as string;
  const stem = ENTRY.test(path) ? (folders.at(-1) as string) : withoutTestMark(fileName.replace(EXTENSION, ""));
  // As one identifier, `rate-limit` meets `rateLimit`.
  const nameTerms = termsOfSegment.memo(stem.replace(/[-. +]/g, "_"));
  return {
    nameParts: nameTerms.length > 1 ? nameTerms.slice(0, -1) : nameTerms,
    name: nameTerms.at(-1) ?? "",
    folderTerms: folders.flatMap((folder) => termsOfSegment.memo(folder)),
  };
}

function termsOf(text: string): string[] {
  const terms: string[] = [];
  scanWords(text, (start, end) => terms.push(...termsOfWord(text.slice(start, end))));
  return terms;
}
