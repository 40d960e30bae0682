import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join, sep } from "node:path";
import { DatabaseSync } from "node:sqlite";

/** The pages below Unity's Documentation/en, as ids. */
export function pageIds(root: string): string[] {
  return readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".html"))
    .map((file) => file.slice(0, -".html".length).replaceAll(sep, "/"));
}

/** The peer's build: one row for each page, with tags stripped by pattern. It has no sections and no symbols. */
export function buildFts5(root: string, path: string): void {
  rmSync(path, { force: true });
  const database = new DatabaseSync(path);
  database.exec("CREATE VIRTUAL TABLE pages USING fts5(id UNINDEXED, title, body, tokenize='porter unicode61'); BEGIN");
  const insert = database.prepare("INSERT INTO pages VALUES (?, ?, ?)");
  const stripped = (html: string): string => html.replace(/<[^>]*>/g, " ").replace(/\s+/g, " ");
  for (const id of pageIds(root)) {
    const html = readFileSync(join(root, `${id}.html`), "utf8");
    const content = html.slice(html.indexOf("<h1"), html.indexOf('<div class="footer-wrapper'));
    insert.run(id, stripped(content.slice(0, content.indexOf("</h1>"))), stripped(content));
  }
  database.exec("COMMIT");
  database.close();
}

/** The peer's search: any word may match, the title weighs ten times the body, and ten rows come with snippets. */
export function openFts5(path: string): { search(query: string): string[]; close(): void } {
  const database = new DatabaseSync(path, { readOnly: true });
  const select = database.prepare(`SELECT id, snippet(pages, 2, '[', ']', '…', 32) FROM pages
    WHERE pages MATCH ? ORDER BY bm25(pages, 0, 10, 1) LIMIT 10`);
  const anyWord = (query: string): string => (query.match(/\w+/g) ?? []).map((word) => `"${word}"`).join(" OR ");
  return {
    search: (query) => select.all(anyWord(query)).map(({ id }) => id as string),
    close: () => database.close(),
  };
}
