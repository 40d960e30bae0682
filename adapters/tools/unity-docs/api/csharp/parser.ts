import { createRequire } from "node:module";
import type * as TreeSitter from "@vscode/tree-sitter-wasm";
import { ceilings } from "../../../../../generated/unity-docs/ceilings.js";
import { DocsFailure } from "../../failure.js";

export type SyntaxNode = TreeSitter.Node;

/** Parses `code` and lends its tree to `read`. No node may be kept, since the tree is freed afterwards. */
export type Parse = <Value>(code: string, read: (root: SyntaxNode) => Value) => Value;

/** Tree-sitter reports progress once for this many steps. */
const STEPS_PER_REPORT = 100;

let loaded: Promise<Parse> | undefined;

/** One parser serves a thread for its life. */
export function loadParser(): Promise<Parse> {
  loaded ??= createParser();
  return loaded;
}

async function createParser(): Promise<Parse> {
  const require = createRequire(import.meta.url);
  const { Language, Parser } = require("@vscode/tree-sitter-wasm") as typeof TreeSitter;
  await Parser.init();
  const parser = new Parser();
  parser.setLanguage(await Language.load(require.resolve("@vscode/tree-sitter-wasm/wasm/tree-sitter-c-sharp.wasm")));

  return (code, read) => {
    let stepsLeft = ceilings.parseSteps * (code.length + STEPS_PER_REPORT);
    const tree = parser.parse(code, null, { progressCallback: () => (stepsLeft -= STEPS_PER_REPORT) < 0 });
    if (!tree) {
      // A parser that was stopped would resume where it left off, in the next file.
      parser.reset();
      throw new DocsFailure("source_too_large", "It is too ambiguous to parse as C#.");
    }
    try {
      return read(tree.rootNode);
    } finally {
      tree.delete();
    }
  };
}

export function childrenOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  return (node?.namedChildren ?? []) as SyntaxNode[];
}

/** The first node that the grammar could not place, or had to make up. */
export function firstError(root: SyntaxNode): SyntaxNode | undefined {
  let error: SyntaxNode | undefined;
  for (let node: SyntaxNode | null | undefined = root; node?.hasError; ) {
    error = node;
    node = node.children.find((child) => child?.hasError);
  }
  return error;
}
