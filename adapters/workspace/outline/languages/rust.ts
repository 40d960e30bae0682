import { anyOf } from "../../../../runtime/text/patterns.js";
import { ALWAYS, ANYWHERE, type Language, modifiers, NO_BLOCK } from "../language.js";
import { CHARACTER, literal, NESTING_COMMENTS, quoted } from "../literals.js";

export const rust: Language = {
  literals: [
    ...NESTING_COMMENTS,
    literal("string", '"', /(?<=\b[bc]?r(#*))"[^]*?(?:"\1|$)/),
    quoted('"', { multiline: true }),
    CHARACTER,
  ],
  semicolons: true,
  generics: true,
  continues: /[.?]|else\b/,
  label: /#!\[[^\]]*\]/,
  prefix: anyOf(
    /#\[\]|pub\(\)|extern"(?!\{)|const (?=fn|unsafe|async|extern)/,
    modifiers("pub async unsafe safe default extern"),
  ),
  localStart:
    /#\[|(?:pub|fn|async fn|unsafe (?:fn|impl)|extern|struct|enum|trait|impl|type|const|static|mod|use|macro_rules)\b/,
  forms: [
    { kind: "import", pattern: /use\b|crate /, in: ANYWHERE },
    { kind: "function", pattern: /fn (?:r#)?NAME/, in: ANYWHERE, declaration: NO_BLOCK },
    { kind: "struct", pattern: /(?:struct|union) NAME/, in: ANYWHERE, body: "fields" },
    { kind: "enum", pattern: /enum NAME/, in: ANYWHERE, body: "variants" },
    { kind: "interface", pattern: /trait NAME/, in: ANYWHERE, body: "members" },
    { kind: "type", pattern: /type NAME/, in: ANYWHERE, declaration: /^[^=]*$/ },
    { kind: "module", pattern: /mod NAME/, in: ANYWHERE, body: "top", declaration: NO_BLOCK },
    { kind: "macro", pattern: /macro_rules!NAME/, in: ANYWHERE, body: "opaque" },
    { kind: "constant", pattern: /(?:const|static(?: mut| ref)?) (?!_:)NAME:/, in: ANYWHERE },
    {
      kind: "extension",
      pattern:
        /impl\b(?:<>)?(?:.*?\bfor\b(?!<)|(?!.*\bfor\b(?!<)))(?:[ &*]|'\w+|mut |const |dyn |\w*::)*(?!where\b)NAME/,
      in: ANYWHERE,
      body: "members",
      declaration: ALWAYS,
    },
    { pattern: /impl\b/, in: ANYWHERE, body: "members" },
    // Items inside a macro's braces, as in `cfg_if! { … }`, are most often defined as they are written.
    { pattern: /extern"?\{|[\w:]+!\{/, body: "top" },
    { kind: "field", pattern: /(?:r#)?NAME:/, in: ["fields"] },
    { kind: "variant", pattern: /NAME/, in: ["variants"], body: "fields" },
  ],
};
