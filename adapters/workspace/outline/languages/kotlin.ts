import { anyOf, pattern } from "../../../../runtime/text/patterns.js";
import { ANNOTATION, ANYWHERE, type Language, modifiers, NO_BLOCK_OR_VALUE, TOP } from "../language.js";
import { BACKTICK_NAME, CHARACTER, literal, NESTING_COMMENTS, quoted } from "../literals.js";

/** Type parameters, and the type that an extension is for. */
const RECEIVER = /\b(?:<>)? ?(?:(?:\w+\.)*OWNER(?:<>)?\??\.|\(\)\??\.)?/;
const MODIFIER = /public|private|protected|internal|actual|@\w+(?:\([^()\n]*\))?/;

export const kotlin: Language = {
  literals: [
    ...NESTING_COMMENTS,
    literal("string", '"', /"""[^]*?(?:"{3,}|$)/),
    quoted('"', { interpolation: "${" }),
    CHARACTER,
    BACKTICK_NAME,
  ],
  generics: true,
  prefix: anyOf(
    ANNOTATION,
    modifiers("public private protected internal open abstract final override sealed data inner value annotation"),
    modifiers("inline suspend operator infix tailrec external lateinit expect actual"),
    /fun (?=interface )|companion (?=object)/,
  ),
  continues: anyOf(
    /(?<=(?:[=,|&:.]|->|[^+]\+)\s*)|[.?:|&={]/,
    pattern`(?:where|by|else|catch|finally)\b|(?:${MODIFIER} )*(?:get\(|set\b)`,
    // A primary constructor on a line of its own.
    pattern`(?=(?:${MODIFIER}\s+){0,4}constructor\b)(?<=\bclass \w+(?:<[^<>\n]*>)?(?:\s+${MODIFIER}){0,4}\s+)`,
  ),
  localStart: /@|(?:[a-z]+ )*(?:fun|class|interface) /,
  forms: [
    { kind: "import", pattern: /import /, in: TOP },
    { kind: "function", pattern: pattern`fun${RECEIVER}NAME\(`, in: ANYWHERE, declaration: NO_BLOCK_OR_VALUE },
    { kind: "enum", pattern: /enum class NAME/, body: "variants", parameters: "fields" },
    { kind: "class", pattern: /(?:class|object) NAME/, in: ANYWHERE, body: "members", parameters: "fields" },
    { kind: "interface", pattern: /interface NAME/, in: ANYWHERE, body: "members" },
    { pattern: /object\b/, body: "members" },
    { kind: "type", pattern: /typealias NAME/ },
    { kind: "constant", pattern: /const val NAME/ },
    { kind: "variable", pattern: pattern`va[lr]${RECEIVER}NAME`, in: ["top", "members", "fields"] },
    { kind: "variant", pattern: /NAME(?:[({]|$)/, in: ["variants"], body: "members" },
  ],
};
