import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const require = createRequire(import.meta.url);
const { Language, Parser } = require("@vscode/tree-sitter-wasm");
const BUNDLED_GRAMMARS = dirname(require.resolve("@vscode/tree-sitter-wasm"));

/** A name without its sigil, quotes or spaces, and the last part of a dotted one. */
export const plainName = (name: string) => name.replace(/^(?:r#|[:@](?=\w)|(?:[A-Z]\w*\.)+)|[`\s]/g, "");

/** Some grammars put the comments and blank lines that follow a block inside it. */
function lastLine(node): number {
  const last = node.children.findLast((child) => !child.type.endsWith("comment") && child.endIndex > child.startIndex);
  return last ? lastLine(last) : node.endPosition.row + (node.endPosition.column > 0 ? 1 : 0);
}

/**
 * Tree-sitter's reading of a text, by one of `ORACLES`, or undefined if the grammar is neither bundled nor somewhere
 * under the folder `grammars`.
 */
export async function loadOracle({ grammar, nodes }, grammars?: string) {
  const file = [BUNDLED_GRAMMARS, grammars ?? []]
    .flat()
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)))
    .find((path) => path.endsWith(`tree-sitter-${grammar}.wasm`));
  if (!file) return undefined;
  await Parser.init();
  const parser = new Parser().setLanguage(await Language.load(file));

  return (text: string) => {
    const started = performance.now();
    const tree = parser.parse(text);
    const ms = performance.now() - started;
    const definitions = tree.rootNode
      .descendantsOfType(Object.keys(nodes))
      .filter((node) => node.isNamed && node.parent?.parent?.isError !== true && node.parent?.isError !== true)
      .flatMap((node) =>
        nodes[node.type](node).map((name) => ({
          name: plainName(name.text),
          line: name.startPosition.row + 1,
          end: lastLine(node),
          type: node.type,
        })),
      );
    const comments = tree.rootNode
      .descendantsOfType(["comment", "line_comment", "block_comment", "multiline_comment"])
      .map(({ startPosition: { row, column } }) => ({ line: row + 1, column }));
    const { hasError } = tree.rootNode;
    tree.delete();
    return { definitions, comments, hasError, ms };
  };
}
