import { existsSync, type Stats } from "node:fs";
import { readdir, realpath, stat } from "node:fs/promises";
import { basename, dirname, join, parse } from "node:path";
import type { SkipCause, Skipped } from "../../../../generated/unity-docs/types.js";
import { displayPath, isFolder, isInside } from "../../../../runtime/system/paths.js";
import { DocsFailure } from "../failure.js";
import type { Bounds } from "../references/reference.js";
import { isAsset } from "../skipped.js";
import { type DocumentItem, formatOf } from "./document-item.js";

export interface FolderContents {
  documents: DocumentItem[];
  skipped: Skipped[];
  assetCount: number;
}

const HIDDEN = /^\.|^node_modules$/;

/** Sorts every file of a docs folder into documents, assets and the rest. `path` may also be one document. */
export async function documentsAt(path: string, packageRoot: string): Promise<FolderContents> {
  const contents: FolderContents = { documents: [], skipped: [], assetCount: 0 };
  if (isFolder(path)) {
    const bounds = await boundsOf(path, packageRoot);
    await new FolderWalk(path, bounds, contents).visit(path);
    return withoutRenderings(contents);
  }
  const format = formatOf(basename(path)) ?? (/\.txt$|^[^.]+$/i.test(basename(path)) ? "markdown" : undefined);
  if (!format)
    throw new DocsFailure("source_invalid", `${path} is neither Markdown nor HTML. Give one that is, or a folder.`);
  const bounds = await boundsOf(dirname(path), packageRoot);
  return { ...contents, documents: [{ format, name: parse(path).name, origin: path, bounds }] };
}

/** A web page beside Markdown of the same name was made from it. The Markdown keeps the page's id. */
function withoutRenderings({ documents, skipped, assetCount }: FolderContents): FolderContents {
  const markdown = new Set(documents.filter(({ format }) => format === "markdown").map(({ name }) => name));
  const isRendering = ({ format, name }: DocumentItem): boolean => format === "html" && markdown.has(name);
  const renderings = documents
    .filter(isRendering)
    .map(({ origin }): Skipped => ({ source: origin, cause: "file_type", reason: "Its Markdown is read instead." }));
  const kept = documents.filter((item) => !isRendering(item)).sort((a, b) => (a.origin < b.origin ? -1 : 1));
  return { documents: kept, skipped: [...skipped, ...renderings], assetCount };
}

/** The folder above the docs is in bounds only if it is a package. It might as well be a home folder. */
async function boundsOf(docsFolder: string, packageRoot: string): Promise<Bounds> {
  const isPackage = docsFolder.endsWith("~") || existsSync(join(packageRoot, "package.json"));
  const root = isPackage ? packageRoot : docsFolder;
  return { docsFolder, root, realRoot: await realpath(root) };
}

class FolderWalk {
  readonly #top: string;
  readonly #bounds: Bounds;
  readonly #contents: FolderContents;
  readonly #visited = new Set<string>();

  constructor(top: string, bounds: Bounds, contents: FolderContents) {
    this.#top = top;
    this.#bounds = bounds;
    this.#contents = contents;
  }

  /** Follows a link only within the package, and after the folder's own entries, which keep their own names. */
  async visit(folder: string): Promise<void> {
    const links: string[] = [];
    await this.#follow(folder, links);
    for (const link of links) await this.#follow(link, links);
  }

  async #follow(path: string, links: string[]): Promise<void> {
    await this.#attempt(path, async () => {
      const real = await realpath(path);
      if (!isInside(this.#bounds.realRoot, real)) {
        this.#skip(path, "outside", `A link out of the package. To read it, give ${real} itself.`);
      } else await this.#add(path, real, await stat(real), links);
    });
  }

  async #add(path: string, real: string, kind: Pick<Stats, "isDirectory">, links: string[]): Promise<void> {
    if (!kind.isDirectory()) return this.#addFile(path);
    if (this.#visited.has(real)) return;
    this.#visited.add(real);
    for (const entry of await readdir(path, { withFileTypes: true })) {
      const child = join(path, entry.name);
      if (!entry.isDirectory() && isAsset(entry.name)) this.#contents.assetCount++;
      else if (HIDDEN.test(entry.name)) this.#skip(child, "hidden", "Hidden files and node_modules are not read.");
      else if (entry.isSymbolicLink()) links.push(child);
      else await this.#attempt(child, () => this.#add(child, join(real, entry.name), entry, links));
    }
  }

  #addFile(origin: string): void {
    const format = formatOf(basename(origin));
    if (!format) return this.#skip(origin, "file_type", "Neither Markdown nor HTML.");
    const name = displayPath(this.#top, origin).replace(/\.\w+$/, "");
    this.#contents.documents.push({ format, name, origin, bounds: this.#bounds, optional: true });
  }

  async #attempt(path: string, read: () => Promise<void>): Promise<void> {
    await read().catch(({ message }: Error) => this.#skip(path, "unreadable", `Cannot read ${path}: ${message}.`));
  }

  #skip(source: string, cause: SkipCause, reason: string): void {
    this.#contents.skipped.push({ source, cause, reason });
  }
}
