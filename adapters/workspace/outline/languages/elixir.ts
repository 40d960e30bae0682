import { ALWAYS, ANYWHERE, type Language } from "../language.js";
import { delimited, lineComment, literal, quoted } from "../literals.js";

export const elixir: Language = {
  literals: [
    lineComment("#"),
    literal("string", "~", /~[a-zA-Z]+("""|''')[^]*?(?:\n[ \t]*\1|$)/),
    literal("string", "~", delimited(/~(?:[a-z]|[A-Z]+)/, ["()", "[]", "{}", "<>", "|", "/", '"', "'"])),
    literal("string", "?", /(?<!\w)\?\\?[^]/),
    quoted('"""', { multiline: true }),
    quoted("'''", { multiline: true }),
    quoted('"', { multiline: true, interpolation: "#{" }),
    quoted("'", { multiline: true }),
  ],
  name: /[A-Za-z_]\w*[?!]?/,
  prefix: /@(?:impl|spec|doc|deprecated)\b.*/,
  continues: /(?<=(?:[,=|]|::|\b(?:when|and|or))\s*)|when\b|\||::/,
  indented: { after: /^def/, middle: /(?:rescue|catch|else|after)\b/, end: /end\b/ },
  localStart: /def[a-z]* /,
  forms: [
    { kind: "import", pattern: /(?:import|alias|require|use) / },
    { kind: "module", pattern: /defmodule (?:\w+\.)*NAME/, in: ANYWHERE, body: "top" },
    { kind: "interface", pattern: /defprotocol (?:\w+\.)*NAME/, in: ANYWHERE, body: "top" },
    { kind: "extension", pattern: /defimpl (?:\w+\.)*NAME/, in: ANYWHERE, body: "top", declaration: ALWAYS },
    { kind: "function", pattern: /def[np]? (?!unquote\()NAME/, in: ANYWHERE, declaration: /^(?!.*\bdo\b)/ },
    { kind: "function", pattern: /defdelegate NAME/, in: ANYWHERE },
    { kind: "macro", pattern: /def(?:macro|guard)p? (?!unquote\()NAME/, in: ANYWHERE },
    { kind: "type", pattern: /@(?:typep?|opaque) NAME/ },
    { kind: "function", pattern: /@(?:macro)?callback NAME/, declaration: ALWAYS },
  ],
};
