import { withRoom } from "../../../runtime/typed-arrays.js";
import type { Vocabulary } from "../../../runtime/text/vocabulary.js";
import { type Role, roleOf, withoutTestMark } from "./role.js";
import { weights } from "./weights.js";

/** One file as the scorer sees it. */
export interface Document {
  /** Term ids in the order written: the folders, then from `nameStart` the name, then from `bodyStart` the text. */
  terms: Int32Array;
  nameStart: number;
  bodyStart: number;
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
const USUAL_TERMS = 2000;

let scratch = new Int32Array(4096);
let length = 0;

function append(term: number): void {
  if (length === scratch.length) scratch = withRoom(scratch, length + 1);
  scratch[length++] = term;
}

export function toDocument(path: string, text: string, vocabulary: Vocabulary): Document {
  const folders = path.split("/");
  const fileName = folders.pop() as string;
  const role = roleOf(path);
  const stem = withoutTestMark(fileName.replace(/(?<=.)\.[^.]*$/, ""));
  const name = FOLDER_ENTRY.test(stem) ? (folders.at(-1) ?? stem) : stem;

  length = 0;
  vocabulary.scan(folders.join(" "), append);
  const nameStart = length;
  // As one identifier, `rate-limit` meets `rateLimit`.
  vocabulary.scan(name.replace(/[-. ]/g, "_"), append);
  const bodyStart = length;
  vocabulary.scan(fileName, append);
  vocabulary.scan(text, append);

  const terms = scratch.slice(0, length);
  const document = { terms, nameStart, bodyStart, fileName: fileName.toLowerCase(), role, prior: 1 };
  document.prior =
    (1 + folders.length) ** weights.depthPower *
    (1 + nameWords(document)) ** weights.nameLengthPower *
    priorOfKind(path, role, length);
  return document;
}

/** How many words the name has. A compound name's last term is all of them joined. */
export function nameWords({ nameStart, bodyStart }: Document): number {
  return Math.max(1, bodyStart - nameStart - 1);
}

function priorOfKind(path: string, role: Role, termCount: number): number {
  if (LEDGER.test(path) && role !== "implementation") return weights.ledger;
  if (role !== "implementation") return 1;
  return (0.1 + termCount / USUAL_TERMS) ** weights.sizePower * (ASIDE.test(path) ? weights.aside : 1);
}
