import { isUtf8 } from "node:buffer";
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { decodeText } from "../../../../runtime/text/decode.js";
import { DocsFailure } from "../failure.js";
import { checkHtmlSize } from "../html/tree.js";
import { apiPage } from "../html/unity-api.js";
import { parseUnityContent } from "../html/unity-content.js";
import { manualPage } from "../html/unity-manual.js";
import { isInCorpus, type Page, type ReadLog } from "../page.js";

export interface UnityFile {
  id: string;
  path: string;
}

/** Shared by every read. A buffer for each file would be 700 MB of garbage, which is collected late. */
let buffer = Buffer.alloc(0);

export default function readUnityFile({ id, path }: UnityFile, log: ReadLog): Page[] {
  try {
    const bytes = read(path);
    if (!isUtf8(bytes) && decodeText(bytes).includes("\ufffd")) {
      log.skipped.push({ source: path, cause: "characters", reason: "It is not UTF-8, so some characters are lost." });
    }
    const content = parseUnityContent(bytes);
    return [isInCorpus(id, "Manual") ? manualPage(id, content) : apiPage(id, content)];
  } catch (error) {
    if (error instanceof DocsFailure) throw new DocsFailure(error.code, `${path}: ${error.message}`);
    throw new DocsFailure("source_invalid", `Cannot read ${path}: ${(error as Error).message}. Repair or remove it.`);
  }
}

function read(path: string): Buffer {
  const file = openSync(path, "r");
  try {
    const { size } = fstatSync(file);
    checkHtmlSize(size);
    if (size > buffer.length) buffer = Buffer.alloc(size * 2);
    return buffer.subarray(0, readSync(file, buffer, 0, size, 0));
  } finally {
    closeSync(file);
  }
}
