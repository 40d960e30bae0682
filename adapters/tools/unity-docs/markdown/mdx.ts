import type { Token } from "markdown-it";
import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
import { dedent } from "../html/code.js";
import { parseMarkdown } from "./parser.js";

const IMPORTS = /^(?:import\s[^"']*["'][^"'\n]+["'];?\s*)+$/;

/** MDX has `import` lines, and no indented code: what is indented is the content of a component. */
export function parseMdx(text: string, depth = 0): Token[] {
  return parseMarkdown(text).flatMap((token) => {
    if (token.type === "code_block" && depth < ceilings.markupNesting)
      return parseMdx(dedent(token.content), depth + 1);
    return token.type === "inline" && depth === 0 && token.level === 1 && IMPORTS.test(token.content) ? [] : [token];
  });
}
