import { ceilings } from "../../../../generated/docs-store/ceilings.js";

export type Fault =
  | "unknownName"
  | "unknownMember"
  | "unknownNestedType"
  | "obsolete"
  | "ambiguous"
  | "nothingToOverride"
  | "exception"
  | "other";

/** One message of the C# compiler, or one exception or logged error. */
export interface Message {
  fault: Fault;
  /** What it quotes, in order. */
  quoted: string[];
  /** Its own words, without its path, code, boilerplate and stack trace. */
  text: string;
  /** The methods of an exception's stack trace, innermost first. */
  frames: string[];
}

/** By their code, which is the same in every language, or else by the compiler's English. */
const FAULTS: [Fault, RegExp][] = [
  [
    "unknownName",
    /CS0103|CS0234|CS0246|' does not exist in the (?:current context|namespace)|name '\S+' could not be found/,
  ],
  ["unknownMember", /CS0117|CS1061|CS1929|' does not contain a definition for [`']/],
  ["unknownNestedType", /CS0426|' does not exist in the type [`']/],
  ["obsolete", /CS061[289]|' is obsolete\b/],
  ["ambiguous", /CS0104|' is an ambiguous reference/],
  ["nothingToOverride", /CS0115|': no suitable method found to override/],
];
const COMPILER_PREFIX = /^.*?\bCS\d{4}(?::|(?=.*\s[`'‘“"]))/;
const PLACE_PREFIX = /^.*?\.cs\(\d+,\d+\):/;
const EXCEPTION_PREFIX = /^\s*(?:\[[\d:]+\] )?(?:\w+\.)*(?=\w*Exception: )/;
const TIME_PREFIX = /^\s*(?:\[[\d:]+\] )?/;
const CONSOLE_FRAME = /^\s*[\w.+`<>/]+:[\w<>.]+ ?\(.*\)\s*$|\) \(at .*\)\s*$/;
const FRAME = /^\s*(?:at )?([\w.+`<>[\]]+[.:][\w<>]+) ?(?:\[\w+\] )?\([^()]*\)(?: \(at .*\)| in .*| \[0x.*)?\s*$/;
/** Mono opened a quotation with a backtick, and translations use their own marks. */
const QUOTATION = /(?<!\w)[`'‘“„«]([^'’“”»\n]+)['’“”»]/g;
/** An exception puts the names of game objects in these. Some translations of the compiler put all names in them. */
const DOUBLE_QUOTATION = /"([^"\n]+)"/g;
const BOILERPLATE = /\((?:are you missing|at )[^()]*\)|\(UnityUpgradable\)|(?<!\S)(?=\S*[\\/])\S*\.cs\b\S*/g;

/** The messages in a pasted text. None if it is an ordinary question. */
export function readMessages(pasted: string): Message[] {
  const messages: Message[] = [];
  const lines = pasted.replace(/[^\S\r\n]+/g, " ").split(/[\r\n]+/);
  for (const [index, line] of lines.entries()) {
    const fault = FAULTS.find(([, sign]) => sign.test(line))?.[0];
    // The Console shows a stack trace under a logged error too. Only that tells it from a question.
    const isLogged = messages.length === 0 && !fault && CONSOLE_FRAME.test(lines[index + 1] ?? "") && !FRAME.test(line);
    const exception = EXCEPTION_PREFIX.exec(line) ?? (isLogged ? TIME_PREFIX.exec(line) : null);
    const prefix = exception ?? COMPILER_PREFIX.exec(line) ?? PLACE_PREFIX.exec(line);
    // A question may mention a code, and is no message for that.
    if (!prefix && !(fault && /['’”]/.test(line))) {
      const frame = FRAME.exec(line)?.[1];
      if (frame) messages.at(-1)?.frames.push(frame.replace(":", "."));
      continue;
    }
    const text = line.slice(prefix?.[0].length).replace(BOILERPLATE, "").trim();
    const quoted = quotedIn(text, exception ? [QUOTATION] : [QUOTATION, DOUBLE_QUOTATION]);
    if (text && !messages.some((earlier) => earlier.text === text)) {
      messages.push({
        fault: exception ? "exception" : (quoted.length > 0 && fault) || "other",
        quoted: quoted.slice(0, ceilings.queryNames),
        text,
        frames: [],
      });
    }
  }
  return messages;
}

/** What stands in the first kind of quotation marks that `text` has. */
function quotedIn(text: string, kinds: RegExp[]): string[] {
  const quotations = kinds.map((marks) => Array.from(text.matchAll(marks), ([, name = ""]) => name.trim()));
  return quotations.find((names) => names.length > 0) ?? [];
}
