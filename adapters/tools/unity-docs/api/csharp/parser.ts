import { createRequire } from "node:module";
import type * as TreeSitter from "@vscode/tree-sitter-wasm";
import { ceilings } from "../../../../../generated/unity-docs/ceilings.js";
import { DocsFailure } from "../../failure.js";

export type SyntaxNode = TreeSitter.Node;

/** Parses `code` and passes its tree to `read`. No node may be kept, since the tree is freed afterwards. */
export type Parse = <Value>(code: string, read: (root: SyntaxNode) => Value) => Value;

/** Node has this global, and its typings lack it. */
declare const WebAssembly: {
  Memory: new (pages: { initial: number; maximum: number }) => object;
  RuntimeError: ErrorConstructor;
};

/** Tree-sitter reports progress once for this many steps. */
const STEPS_PER_REPORT = 100;
/** In pages of 64 KiB. The runtime needs 32 MiB to start. */
const MEMORY = { initial: 512, maximum: ceilings.parseMemory / 2 ** 16 };

let loaded: Promise<Parse> | undefined;

/** One parser serves a thread until a file exhausts its memory. */
export function loadParser(): Promise<Parse> {
  loaded ??= createParser();
  return loaded;
}

async function createParser(): Promise<Parse> {
  const require = createRequire(import.meta.url);
  // The module keeps its one instance of the runtime, which cannot go on once it has aborted.
  delete require.cache[require.resolve("@vscode/tree-sitter-wasm")];
  const { Language, Parser } = require("@vscode/tree-sitter-wasm") as typeof TreeSitter;
  // These are options of Emscripten, of which the typings list only one.
  await Parser.init({ wasmMemory: new WebAssembly.Memory(MEMORY), printErr: () => {} } as never);
  const parser = new Parser();
  parser.setLanguage(await Language.load(require.resolve("@vscode/tree-sitter-wasm/wasm/tree-sitter-c-sharp.wasm")));

  return (code, read) => {
    const tree = parseWithinLimits(parser, code);
    try {
      return read(tree.rootNode);
    } finally {
      tree.delete();
    }
  };
}

function parseWithinLimits(parser: TreeSitter.Parser, code: string): TreeSitter.Tree {
  let stepsLeft = ceilings.parseSteps * (code.length + STEPS_PER_REPORT);
  try {
    const tree = parser.parse(code, null, { progressCallback: () => (stepsLeft -= STEPS_PER_REPORT) < 0 });
    if (tree) return tree;
    // A parser that was stopped would resume where it left off, in the next file.
    parser.reset();
  } catch (error) {
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    loaded = undefined;
  }
  throw new DocsFailure("source_too_large", "Parsing it as C# takes too many steps or too much memory.");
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
