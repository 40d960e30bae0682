import type { RegexNode } from "./regex-syntax.js";

/** What a line must hold, in some letter case, for a regex to match it. `all: []` asks for nothing. */
export type RequiredText = string | { all: RequiredText[] } | { any: RequiredText[] };

const NOTHING: RequiredText = { all: [] };

export function requiredText(node: RegexNode): RequiredText {
  switch (node.kind) {
    case "character":
      return node.character;
    case "choice":
      return { any: node.nodes.map(requiredText) };
    case "repeat":
      return node.min > 0 ? requiredText(node.node) : NOTHING;
    case "sequence":
      return { all: joinCharacters(node.nodes) };
    default:
      return NOTHING;
  }
}

/** Whether no part of a regex ignores case, so that its required text stands in a match as it is written. */
export function matchesCase(node: RegexNode): boolean {
  if ("nodes" in node) return node.nodes.every(matchesCase);
  return node.kind === "repeat" ? matchesCase(node.node) : !("ignoreCase" in node && node.ignoreCase);
}

/** Texts of which every matching line holds one, chosen to be long. Undefined if there are none. */
export function anyOfTexts(required: RequiredText): string[] | undefined {
  if (typeof required === "string") return [required];
  if ("any" in required) {
    const choices = required.any.map(anyOfTexts);
    return choices.every((texts) => texts !== undefined) ? choices.flat() : undefined;
  }
  const shortest = (texts: string[]): number => Math.min(...texts.map(({ length }) => length));
  const choices = required.all.map(anyOfTexts).filter((texts) => texts !== undefined);
  return choices.sort((a, b) => shortest(b) - shortest(a))[0];
}

function joinCharacters(nodes: readonly RegexNode[]): RequiredText[] {
  const parts: RequiredText[] = [];
  let text = "";
  for (const node of nodes) {
    if (node.kind === "character") text += node.character;
    else {
      parts.push(text, requiredText(node));
      text = "";
    }
  }
  return [...parts, text].filter((part) => part !== "");
}
