import { readdir } from "node:fs/promises";
import { join, sep } from "node:path";
import type { Skipped } from "../../../../generated/unity-docs/types.js";
import { DocsFailure } from "../failure.js";
import type { Gathered } from "../page.js";
import { docsFolder } from "../project/docs-folder.js";
import { isAsset } from "../skipped.js";
import type { UnityFile } from "./unity-reader.js";

const CORPORA = ["Manual", "ScriptReference"];
const PAGE_FILE = /^(?!\._|30_search\.)(.+)\.html?$/i;
/** The site's own search page, and the indexes that it and the menus load. */
const SITE_SEARCH = /\/(?:30_search\.|docdata\/|xrefmap\.)/i;

interface Contents {
  files: UnityFile[];
  skipped: Skipped[];
  assetCount: number;
}

/** The pages of Unity's offline documentation, the Manual's first. */
export async function unitySource(given: string, limit?: number): Promise<Gathered> {
  const folder = docsFolder(given);
  try {
    const names = await readdir(folder);
    const missing = CORPORA.filter((corpus) => !names.includes(corpus));
    if (missing.length > 0) {
      const remedy = "Give the folder that holds Manual and ScriptReference, usually Documentation/en.";
      throw new DocsFailure("source_invalid", `${folder} has no ${missing.join(" or ")} folder. ${remedy}`);
    }
    const contents: Contents = { files: [], skipped: [], assetCount: 0 };
    for (const corpus of CORPORA) await addFiles(join(folder, corpus), corpus, contents);
    const { files, skipped, assetCount } = contents;
    const items = files.slice(0, limit);
    const sources = [{ reader: new URL("./unity-reader.js", import.meta.url).href, items }];
    return { sources, skipped, assetCount, limitReached: items.length < files.length ? limit : undefined };
  } catch (error) {
    if (error instanceof DocsFailure) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    throw new DocsFailure(
      code === "ENOENT" ? "source_not_found" : "source_invalid",
      `Cannot list ${folder} (${message}). Give the folder that holds Manual and ScriptReference.`,
    );
  }
}

async function addFiles(folder: string, idPrefix: string, contents: Contents): Promise<void> {
  const entries = await readdir(folder, { withFileTypes: true });
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = folder + sep + entry.name;
    const name = PAGE_FILE.exec(entry.name)?.[1];
    if (entry.isDirectory()) await addFiles(path, `${idPrefix}/${entry.name}`, contents);
    else if (name) contents.files.push({ id: `${idPrefix}/${name}`, path });
    else if (isAsset(entry.name) || SITE_SEARCH.test(`${idPrefix}/${entry.name}`)) contents.assetCount++;
    else contents.skipped.push({ source: path, cause: "file_type", reason: "Not an HTML page." });
  }
}
