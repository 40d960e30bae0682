import { readFileSync } from "node:fs";
import { DocsFailure } from "../failure.js";
import { checkHtmlSize } from "../html/read-html.js";
import { apiPage } from "../html/unity-api.js";
import { parseUnityContent } from "../html/unity-content.js";
import { manualPage } from "../html/unity-manual.js";
import type { Page } from "../page.js";

export interface UnityFile {
  id: string;
  path: string;
}

export default function readUnityFile({ id, path }: UnityFile): Page[] {
  try {
    const bytes = readFileSync(path);
    checkHtmlSize(bytes.length);
    const content = parseUnityContent(bytes);
    return [id.startsWith("Manual/") ? manualPage(id, content) : apiPage(id, content)];
  } catch (error) {
    if (error instanceof DocsFailure) throw new DocsFailure(error.code, `${path}: ${error.message}`);
    throw new DocsFailure("source_invalid", `Cannot read ${path}: ${(error as Error).message}. Repair or remove it.`);
  }
}
