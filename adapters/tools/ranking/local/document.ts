import { partsOfIdentifier } from "../../../../runtime/text/terms.js";
import type { WordTable } from "../../../../runtime/text/word-table.js";
import { withRoom } from "../../../../runtime/text/typed-arrays.js";
import { type Role, roleOf, withoutTestMark } from "./role.js";
import { weights } from "./weights.js";

/** One file as the scorer sees it. */
export interface Document {
  /** Word ids in the order written: the folders, then from `nameStart` the name, then from `bodyStart` the text. */
  words: Int32Array;
  nameStart: number;
  bodyStart: number;
  /** How many parts the name has: two for `rateLimit`. */
  nameParts: number;
  /** With its extension, in lower case. */
  fileName: string;
  role: Role;
  /** How likely the file is to matter, whatever the task and the role. */
  prior: number;
}

/** Such a file goes by the name of its folder. */
const FOLDER_ENTRY = /^(?:index|__init__|mod|lib|main)$/;
const ASIDE =
  /(?:^|\/)_?(?:examples?|samples?|demos?|bench\w*|playground|docs?|scripts?|vendor|third.?party|deps|templates?|node_modules|dist)\//i;
const LEDGER = /(?:^|\/)(?:change(?:log|s)|history|news|release)|[.-]lock(?:\.\w+)?$|\.(?:sum|map|min\.\w+)$/i;
const USUAL_WORDS = 1400;

let gathered = new Int32Array(4096);

export function toDocument(path: string, text: string, table: WordTable): Document {
  const folders = path.split("/");
  const fileName = folders.pop() as string;
  const role = roleOf(path);
  const stem = withoutTestMark(fileName.replace(/(?<=.)\.[^.]*$/, ""));
  // As one identifier, `rate-limit` meets `rateLimit`.
  const name = (FOLDER_ENTRY.test(stem) ? (folders.at(-1) ?? stem) : stem).replace(/[-. ]/g, "_");
  const nameParts = partsOfIdentifier(name).length || 1;

  let count = 0;
  const append = (part: string): number => {
    const scan = table.scan(part);
    gathered = withRoom(gathered, count + scan.count);
    gathered.set(scan.ids.subarray(0, scan.count), count);
    return (count += scan.count);
  };
  const nameStart = append(folders.join(" "));
  const bodyStart = append(name);
  append(fileName);
  append(text);

  const prior =
    (1 + folders.length) ** weights.depthPower *
    (1 + nameParts) ** weights.nameLengthPower *
    priorOfKind(path, role, count);
  return {
    words: gathered.slice(0, count),
    nameStart,
    bodyStart,
    nameParts,
    fileName: fileName.toLowerCase(),
    role,
    prior,
  };
}

function priorOfKind(path: string, role: Role, wordCount: number): number {
  if (role !== "implementation") return LEDGER.test(path) ? weights.ledger : 1;
  return (0.1 + wordCount / USUAL_WORDS) ** weights.sizePower * (ASIDE.test(path) ? weights.aside : 1);
}
