import { realpathSync } from "node:fs";
import { ceilings } from "../../../../../generated/unity-docs/ceilings.js";
import { decodeText } from "../../../../../runtime/text/decode.js";
import { DocsFailure, orFailure } from "../../failure.js";
import { readSource } from "../../files.js";
import type { Page, ReadLog } from "../../page.js";
import { referenceOpener } from "../../references/open.js";
import { type OpenReference, type Reference, unfilled } from "../../references/reference.js";
import type { SampleReader } from "../doc-comment.js";
import { renderApi } from "../render.js";
import type { TypePart } from "./declarations.js";
import { readDeclarations } from "./file.js";
import { mergeParts } from "./merge.js";
import { loadParser, type Parse } from "./parser.js";

export interface CsharpFile {
  path: string;
  /** The name in the nearest assembly definition. */
  assembly: string | undefined;
}

/** A package's files are one item, since partial types and inherited comments reach across them. */
export interface CsharpItem {
  root: string;
  files: CsharpFile[];
}

/** A page for each type that a package offers to other assemblies. A file that cannot be read goes into the receipt. */
export default async function readCsharp({ root, files }: CsharpItem, log: ReadLog): Promise<Page[]> {
  const open = referenceOpener({ docsFolder: root, root, realRoot: realpathSync(root) });
  const parts: TypePart[] = [];
  for (const { path, assembly } of files) {
    log.included.push(path);
    const parse = await loadParser();
    const declared = orFailure(() => readFile(path, parse, sampleReader(open, path, log), log));
    if (declared instanceof Error) log.skipped.push({ source: path, cause: "unreadable", reason: declared.message });
    else for (const part of declared) parts.push({ ...part, assembly });
  }
  return renderApi(mergeParts(parts));
}

function readFile(path: string, parse: Parse, readSample: SampleReader, log: ReadLog): TypePart[] {
  const text = decodeText(readSource(path, ceilings.csharpFile));
  if (text.includes("\0")) throw new DocsFailure("source_invalid", "It is not UTF-8 text. Save it as UTF-8.");
  const { parts, problem } = readDeclarations(text, parse, readSample);
  if (problem) {
    log.skipped.push({ source: path, cause: "syntax", reason: `${problem} Some declarations may be missing.` });
  }
  const declarations = parts.flatMap((part) => [part, ...part.members]);
  for (const file of new Set(declarations.flatMap(({ comment }) => comment?.include ?? []))) {
    log.skipped.push({ source: path, cause: "reference", reason: `${file}: A comment's <include> is not filled in.` });
  }
  // Old files often have a copyright sign in a legacy encoding, which costs their API nothing.
  if (text.includes("\ufffd") && JSON.stringify(parts, withMaps).includes("\ufffd")) {
    const reason = "It is not UTF-8, so some letters of its comments are lost. Save it as UTF-8.";
    log.skipped.push({ source: path, cause: "encoding", reason });
  }
  return parts;
}

function sampleReader(open: OpenReference, from: string, log: ReadLog): SampleReader {
  return (path, fragment) => {
    const reference: Reference = { kind: "code", target: fragment ? `${path}#${fragment}` : path, path, fragment };
    try {
      return open(reference, from).text;
    } catch (error) {
      log.skipped.push(unfilled(reference, from, error));
      return undefined;
    }
  };
}

function withMaps(_key: string, value: unknown): unknown {
  return value instanceof Map ? [...value] : value;
}
