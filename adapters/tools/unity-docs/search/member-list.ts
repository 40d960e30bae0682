import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
import type { Row } from "../../../../generated/unity-docs/types.js";
import { callerName } from "../../../../runtime/call/caller-names.js";
import { STOP_WORDS } from "../../../../runtime/text/stop-words.js";
import type { Library } from "../store/library.js";
import { cardLines } from "../symbols/card-text.js";
import { resolveSymbol } from "../symbols/resolve.js";

const LIST_WORD = /^(?:members|properties|fields|methods|functions|events|values|options|api)$/i;
const FRAME_WORD = /^(?:list|show|give|public|available|possible|class|struct|enum|type|interface|unity)$/i;

/** The card of a type, if `text` asks for nothing but its members: "what methods does Bounds have". */
export function memberListRow(library: Library, text: string): Row[] {
  const words = text.split(/[\s,?`]+|'s\b/).filter(Boolean);
  if (!words.some((word) => LIST_WORD.test(word))) return [];
  const [name, ...rest] = words.filter(
    (word) => !LIST_WORD.test(word) && !FRAME_WORD.test(word) && !STOP_WORDS.has(word.toLowerCase()),
  );
  if (!name || rest.length > 0 || !/^[A-Z]/.test(name)) return [];
  const {
    rows: [type],
    members,
  } = resolveSymbol(library, name, 1);
  if (!type || members.length === 0) return [];

  const lines = cardLines(members);
  if (lines.join("\n").length <= ceilings.excerpt) return [{ ...type, text: lines.join("\n") }];
  const hint = `… ${callerName("unity_docs_symbol")} lists all ${members.length} members.`;
  let room = ceilings.excerpt - hint.length;
  return [{ ...type, text: [...lines.filter((line) => (room -= line.length + 1) >= 0), hint].join("\n") }];
}
