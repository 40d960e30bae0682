import { anyOf } from "../../../../runtime/text/patterns.js";
import { ALWAYS, ANNOTATION, ANYWHERE, type Language, MEMBERS, modifiers, NO_BLOCK, TOP } from "../language.js";
import { BACKTICK_NAME, DIRECTIVE, literal, NESTING_COMMENTS, quoted } from "../literals.js";

export const swift: Language = {
  literals: [
    ...NESTING_COMMENTS,
    literal("string", "#", /(?<!#)(#+)"[^]*?(?:"\1|$)/),
    { ...DIRECTIVE, pattern: /#(?:if|elseif|else|endif)\b[^\n/]*/y },
    quoted('"""', { multiline: true, interpolation: "\\(" }),
    quoted('"', { interpolation: "\\(" }),
    BACKTICK_NAME,
  ],
  name: /[A-Za-z_]\w*|[-+*/%&|^!<>=~?.]+?(?=(?:<>)?\()/,
  generics: true,
  prefix: anyOf(
    ANNOTATION,
    /(?:private|fileprivate|internal|public|package|unowned|nonisolated)\(\)|class (?=func|var|let|override|final|subscript)/,
    modifiers("public private fileprivate internal open package final static override required convenience lazy weak"),
    modifiers("unowned mutating nonmutating dynamic indirect optional nonisolated prefix postfix consuming borrowing"),
  ),
  continues: /(?<=(?:[=,|&:.+]|->)\s*)|[.?:|&={+]|->|(?:where|throws|rethrows|else|catch)\b|async\b(?! let)/,
  localStart: /@|(?:final |private )?(?:func|struct|class|enum) /,
  forms: [
    { kind: "import", pattern: /import /, in: TOP },
    { kind: "function", pattern: /func\b ?NAME/, in: ANYWHERE, declaration: NO_BLOCK },
    { kind: "function", pattern: /(?=(?:init|deinit|subscript)\b)NAME/, in: MEMBERS, declaration: NO_BLOCK },
    { kind: "class", pattern: /(?:class|actor) NAME/, in: ANYWHERE, body: "members" },
    { kind: "struct", pattern: /struct NAME/, in: ANYWHERE, body: "members" },
    { kind: "enum", pattern: /enum NAME/, in: ANYWHERE, body: "members" },
    { kind: "interface", pattern: /protocol NAME/, body: "members" },
    { kind: "extension", pattern: /extension (?:\w+\.)*NAME/, body: "members", declaration: ALWAYS },
    { pattern: /extension\b/, body: "members" },
    { kind: "type", pattern: /(?:typealias|associatedtype) NAME/ },
    { kind: "macro", pattern: /macro NAME/, in: TOP },
    { kind: "property", pattern: /var NAME:[^=]*\{/, in: MEMBERS },
    { kind: "variable", pattern: /(?:let|var) (?!_\b)NAME/, others: /,NAME[:=]/ },
    { kind: "variant", pattern: /case NAME/, in: MEMBERS, others: /,NAME/ },
  ],
};
