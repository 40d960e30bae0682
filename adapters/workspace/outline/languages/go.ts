import { ALWAYS, type Language, MEMBERS, NO_BLOCK, type Scope, TOP } from "../language.js";
import { C_COMMENTS, quoted } from "../literals.js";

const TYPES: Scope[] = ["top", "local", "types"];
const LISTED = /(?<=^[\w ,]*),(?!_\b)NAME/;

export const go: Language = {
  literals: [...C_COMMENTS, quoted('"'), quoted("'"), quoted("`", { multiline: true, raw: true })],
  continues: /(?<=(?:[=,|&.*/]|[^+]\+|[^-]-)\s*)/,
  keptParentheses: /(?<=(?:^|\n)func ?)\(/,
  localStart: /type [\w(]|\w+ := func\(/,
  forms: [
    { kind: "import", pattern: /import\b/, in: TOP },
    { kind: "function", pattern: /func(?: |\((?:\w+[ *])?\*?OWNER(?:\[\])?\))NAME/, in: TOP, declaration: NO_BLOCK },
    { kind: "function", pattern: /NAME:=func\(\).*\{\}$/, in: ["local"] },
    { pattern: /const(?=\()/, in: TOP, parameters: "constants" },
    { pattern: /var(?=\()/, in: TOP, parameters: "variables" },
    { pattern: /type(?=\()/, in: ["top", "local"], parameters: "types" },
    { kind: "constant", pattern: /const (?!_\b)NAME/, in: TOP, others: LISTED },
    { kind: "constant", pattern: /(?!_\b)NAME/, in: ["constants"], others: LISTED },
    { kind: "variable", pattern: /var (?!_\b)NAME/, in: TOP, others: LISTED },
    { kind: "variable", pattern: /(?!_\b)NAME/, in: ["variables"], others: LISTED },
    { kind: "struct", pattern: /(?:type )?NAME(?:\[\]| )struct\{/, in: TYPES, body: "members" },
    { kind: "interface", pattern: /(?:type )?NAME(?:\[\]| )interface\{/, in: TYPES, body: "members" },
    { kind: "type", pattern: /type NAME/, in: ["top", "local"] },
    { kind: "type", pattern: /NAME/, in: ["types"] },
    { kind: "function", pattern: /NAME\(/, in: MEMBERS, declaration: ALWAYS },
    { kind: "field", pattern: /NAME(?:,\w+)*(?:[ *<]|\[\][^"])/, in: MEMBERS, others: LISTED, body: "members" },
  ],
};
