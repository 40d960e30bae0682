import { realpathSync } from "node:fs";
import { ceilings } from "../../../../../generated/unity-docs/ceilings.js";
import { decodeText } from "../../../../../runtime/text/decode.js";
import { DocsFailure } from "../../failure.js";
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
  const parse = await loadParser();
  const open = referenceOpener({ docsFolder: root, root, realRoot: realpathSync(root) });
  const parts = files.flatMap(({ path, assembly }) => {
    log.included.push(path);
    try {
      return readFile(path, parse, sampleReader(open, path, log), log).map((part) => ({ ...part, assembly }));
    } catch (error) {
      if (!(error instanceof DocsFailure)) throw error;
      log.skipped.push({ source: path, cause: "unreadable", reason: error.message });
      return [];
    }
  });
  return renderApi(mergeParts(parts));
}

function readFile(path: string, parse: Parse, readSample: SampleReader, log: ReadLog): TypePart[] {
  const text = decodeText(readSource(path, ceilings.csharpFile));
  if (text.includes("\0")) throw new DocsFailure("source_invalid", "It is not UTF-8 text. Save it as UTF-8.");
  const { parts, problem } = readDeclarations(text, parse, readSample);
  if (problem) {
    log.skipped.push({ source: path, cause: "syntax", reason: `${problem} Some declarations may be missing.` });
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
