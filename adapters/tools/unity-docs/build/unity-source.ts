import { readdir } from "node:fs/promises";
import { join, sep } from "node:path";
import { DocsFailure } from "../failure.js";
import type { Gathered } from "../page.js";
import type { UnityFile } from "./unity-reader.js";

const CORPORA = ["Manual", "ScriptReference"];
const PAGE_FILE = /^(?!\._|30_search\.)(.+)\.html?$/i;

/** The pages of Unity's offline documentation, the Manual's first. `folder` holds `Manual`, or the `en` that does. */
export async function unitySource(folder: string, limit?: number): Promise<Gathered> {
  try {
    const names = await readdir(folder);
    if (!names.includes("Manual") && names.includes("en")) return await unitySource(join(folder, "en"), limit);
    const missing = CORPORA.filter((corpus) => !names.includes(corpus));
    if (missing.length > 0) {
      const remedy = "Give the folder that holds Manual and ScriptReference, usually Documentation/en.";
      throw new DocsFailure("source_invalid", `${folder} has no ${missing.join(" or ")} folder. ${remedy}`);
    }
    const files = (await Promise.all(CORPORA.map((corpus) => filesIn(join(folder, corpus), corpus)))).flat();
    const items = files.slice(0, limit);
    const sources = [{ reader: new URL("./unity-reader.js", import.meta.url).href, items }];
    return { sources, skipped: [], limitReached: items.length < files.length ? limit : undefined };
  } catch (error) {
    if (error instanceof DocsFailure) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    throw new DocsFailure(
      code === "ENOENT" ? "source_not_found" : "source_invalid",
      `Cannot list ${folder} (${message}). Give the folder that holds Manual and ScriptReference.`,
    );
  }
}

async function filesIn(folder: string, idPrefix: string): Promise<UnityFile[]> {
  const files: UnityFile[] = [];
  const entries = await readdir(folder, { withFileTypes: true });
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = folder + sep + entry.name;
    const name = PAGE_FILE.exec(entry.name)?.[1];
    if (entry.isDirectory()) for (const file of await filesIn(path, `${idPrefix}/${entry.name}`)) files.push(file);
    else if (name) files.push({ id: `${idPrefix}/${name}`, path });
  }
  return files;
}
