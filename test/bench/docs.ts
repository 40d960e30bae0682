import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { createClient } from "soffit";
import { checksumOf, HEADER } from "#adapters/tools/unity-docs/store/format.js";
import { CLI } from "../support/cli.js";
import { cleanEnv, folderWith } from "../support/workspace.js";
import { measureBuild } from "./docs-build.js";
import { openFts5, pageIds } from "./docs-fts5.js";
import { race, type Results, type Suite } from "./harness.js";

interface Query {
  query: string;
  gold: string[];
}

type Search = (query: string) => string[] | Promise<string[]>;

const suite: Suite = async ({ unity, queries }, results) => {
  if (!unity) return results.skip("Unity docs", "--unity");
  const { ours: db, peer } = await measureBuild(unity, results);
  const client = createClient({ env: cleanEnv() });
  const call = async (tool: string, args: object) => {
    const dto = await client.call(`unity_docs_${tool}`, { ...args, db });
    if (!dto.ok) throw new Error(dto.error.message);
    return dto;
  };
  const fts5 = openFts5(peer);

  if (queries.length === 0) results.skip("Search", "--queries");
  else await measureSearch(queries, db, fts5.search, results);
  await measureColdSearch(db, results);

  let empty = 0;
  for (const page of pageIds(unity).filter((id) => !id.endsWith("/30_search"))) {
    if (!(await call("show", { page })).sections.some(({ text }) => text.trim())) empty++;
  }
  results.figure("Pages without text", empty, "", { atMost: 0 });

  let displaced = 0;
  const symbols = qualifiedNames(db);
  for (const { id, name } of symbols)
    if ((await call("symbol", { name, limit: 1 })).rows[0]?.pageId !== id) displaced++;
  results.figure(`Of ${symbols.length} API pages, not first for their own name`, displaced, "", { atMost: 0 });

  fts5.close();
  await client.close();
};
export default suite;

/** Searches in a session of its own. */
function searchIn(db: string): Search {
  const client = createClient({ env: cleanEnv() });
  return async (query) => {
    const dto = await client.call("unity_docs_search", { query, limit: 10, db });
    if (!dto.ok) throw new Error(dto.error.message);
    return dto.rows.map(({ pageId }) => pageId);
  };
}

function withoutThesaurus(db: string): string {
  const path = join(folderWith({ "plain.sqlite": readFileSync(db) }), "plain.sqlite");
  const database = new DatabaseSync(path);
  database.exec("DELETE FROM synonyms");
  database.close();
  const file = readFileSync(path);
  file.writeUInt32BE(checksumOf(file), HEADER.checksum);
  writeFileSync(path, file);
  return path;
}

async function measureSearch(files: string[], db: string, peer: Search, results: Results): Promise<void> {
  const all: Query[] = [];
  const [ours, plain] = [db, withoutThesaurus(db)].map(searchIn);
  for (const file of files) {
    const queries: Query[] = JSON.parse(readFileSync(file, "utf8"));
    all.push(...queries);
    results.figure(`Top ten, ${basename(file)}`, await countFound(queries, ours), `of ${queries.length}`);
    results.figure(
      `Top ten, ${basename(file)}, no thesaurus`,
      await countFound(queries, plain),
      `of ${queries.length}`,
    );
    results.figure(`Top ten, ${basename(file)}, FTS5`, await countFound(queries, peer), `of ${queries.length}`);
  }
  // Pages stay inflated between calls, which helps a repeated query most. This session is open but has read none.
  const unread = async (): Promise<{ ms: number }> => {
    const search = searchIn(db);
    for (const query of ["open", "load"]) await search(query);
    const start = performance.now();
    await countFound(all, search);
    return { ms: performance.now() - start };
  };
  const times = await race(
    { ours: () => countFound(all, ours), unread, peer: () => countFound(all, peer) },
    { rounds: 3 },
  );
  results.compare({
    work: "Search, each query new to the session",
    peer: "native FTS5",
    oursMs: times.unread / all.length,
    peerMs: times.peer / all.length,
    target: 15,
  });
  results.compare({
    work: "Warm search",
    peer: "native FTS5",
    oursMs: times.ours / all.length,
    peerMs: times.peer / all.length,
    target: 15,
    headline: "Unity docs search",
  });
}

async function countFound(queries: Query[], search: Search): Promise<number> {
  let found = 0;
  for (const { query, gold } of queries) if ((await search(query)).some((id) => gold.includes(id))) found++;
  return found;
}

async function measureColdSearch(db: string, results: Results): Promise<void> {
  const env = cleanEnv();
  const node = (...args: string[]): void => {
    const { status, stderr } = spawnSync(process.execPath, args, { env });
    if (status !== 0) throw new Error(String(stderr));
  };
  const times = await race(
    {
      ours: () => node(CLI, "docs", "search", "keep an object alive when a new scene loads", "--db", db),
      peer: () => node("-e", "0"),
    },
    { rounds: 15 },
  );
  results.compare({ work: "Cold search", peer: "node -e 0", oursMs: times.ours, peerMs: times.peer, target: 1 / 3 });
}

/** Read with native SQLite, which also shows that the file is an ordinary database. */
function qualifiedNames(path: string): { id: string; name: string }[] {
  const database = new DatabaseSync(path, { readOnly: true });
  const rows = database.prepare("SELECT id, full_name AS name FROM symbols JOIN pages ON number = page").all();
  database.close();
  return rows as { id: string; name: string }[];
}
