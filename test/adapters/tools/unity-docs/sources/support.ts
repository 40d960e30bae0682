import { join } from "node:path";
import readDocument from "#adapters/tools/unity-docs/sources/document-reader.js";
import { folderWith, writeFiles } from "../../../../support/workspace.js";

const folder = folderWith();

/** The pages of one file, whose name gives its format. */
export function pagesOf(content: string | Uint8Array, file = "page.md", more = {}) {
  writeFiles(folder, { [file]: content });
  const item = { format: file.endsWith(".html") ? "html" : "markdown", name: "page", origin: join(folder, file) };
  return readDocument({ ...item, ...more }, { skipped: [], included: [] });
}

/** A page's sections, written out as `show` reports them. */
export function textOf({ sections }): string {
  return sections
    .map(({ headingPath, text }) => (headingPath === "Overview" ? text : `## ${headingPath}\n${text}`))
    .join("\n");
}
