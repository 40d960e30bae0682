import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { createClient } from "soffit";
import { decodeHtml } from "#adapters/tools/unity-docs/html/decode.js";
import { stores } from "#adapters/tools/unity-docs/store/stores.js";
import { isFolder } from "#runtime/system/paths.js";
import { decodeText } from "#runtime/text/decode.js";
import { counted } from "#runtime/text/wording.js";
import { findLosses, type SourceText } from "../support/losses/compare.js";
import { readHtmlSource } from "../support/losses/html.js";
import { readMarkdownSource } from "../support/losses/markdown.js";
import { readUnitySource } from "../support/losses/unity.js";
import { readXmlSource } from "../support/losses/xml.js";
import { cleanEnv } from "../support/workspace.js";
import type { Results, Suite } from "./harness.js";

const DOCUMENT = /^(?!.*(?:^|\/)(?:\.|node_modules\/)).*\.(?:mdx?|markdown|html?)$/i;
const API_PAGES_PER_CHECKED = 10;
const FILES_SHOWN = 20;
const CHARACTERS_SHOWN = 200;

const read = (path: string) => decodeText(readFileSync(path)).replace(/\r\n?/g, "\n");
const readDocument = (path: string) =>
  /\.html?$/i.test(path)
    ? readHtmlSource(decodeHtml(readFileSync(path), path).replaceAll("\r", ""))
    : readMarkdownSource(read(path));

/** Builds as a user would, and returns the receipt and the pages that the database holds. */
async function build(tool: string, args: object) {
  const client = createClient({ env: cleanEnv() });
  const { dto, report } = await client.answer(`unity_docs_${tool}`, args);
  await client.close();
  if (!dto.ok) throw new Error(report);
  const pages = await stores().use([dto.dbPath], (open) =>
    Array.from({ length: open(dto.dbPath).pageCount }, (_, number) => {
      const { page, body } = open(dto.dbPath).read(number);
      return { ...page, ...body };
    }),
  );
  return { receipt: dto, pages };
}

function compare(file: string, source: SourceText, pages: object[]) {
  return { file, codeLines: source.code.length, dropped: source.dropped, ...findLosses(source, pages) };
}

async function checkXml(path: string) {
  const { receipt, pages } = await build("build_docset", { xmlDocs: [path] });
  return { receipt, files: [compare(basename(path), readXmlSource(read(path)), pages)] };
}

/** A file that the receipt names is accounted for. Any other must have its page. */
async function checkFolder(folder: string) {
  const { receipt, pages } = await build("build_docset", { sourcePath: folder, docsetId: "checked" });
  const byId = Map.groupBy(pages, ({ pageId }) => pageId);
  const named = new Set(receipt.skipped.filter(({ cause }) => cause !== "reference").map(({ source }) => source));
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => DOCUMENT.test(file) && !named.has(join(folder, file)))
    .map((file) =>
      compare(file, readDocument(join(folder, file)), byId.get(`Package/${file.replace(/\.\w+$/, "")}`) ?? []),
    );
  return { receipt, files };
}

async function checkUnity(folder: string) {
  const { receipt, pages } = await build("build_database", { sourcePath: folder });
  const files = pages
    .filter(({ pageId }, index) => pageId.startsWith("Manual/") || index % API_PAGES_PER_CHECKED === 0)
    .map((page) =>
      compare(page.pageId, readUnitySource(read(join(folder, `${page.pageId}.html`)), page.pageId), [page]),
    );
  return { receipt, files };
}

function report(path: string, { receipt, files }, results: Results): void {
  const sum = (count) => files.reduce((total, file) => total + count(file), 0);
  const rules = [...new Set(files.flatMap(({ dropped }) => [...dropped.keys()]))]
    .map((rule) => [rule, sum(({ dropped }) => dropped.get(rule) ?? 0)])
    .filter(([, words]) => words > 0);
  const size = `${sum(({ words }) => words)} words, ${sum(({ codeLines }) => codeLines)} lines of code`;
  console.log(`\n${basename(dirname(path))}/${basename(path)}: ${counted(files.length, "file")}, ${size}`);
  console.log(`Words dropped by a rule: ${rules.map((entry) => entry.join(" ")).join("; ") || "none"}`);
  const causes = Map.groupBy(receipt.skipped, ({ cause }) => cause);
  console.log(
    `In the receipt: ${Array.from(causes, ([cause, all]) => `${cause} ${all.length}`).join("; ") || "nothing"}`,
  );
  const [lostWords, alteredLines] = ["lost", "altered"].map((kind) => sum((file) => file[kind].length));
  results.figure("Lost words", lostWords, "", { atMost: 0 });
  results.figure("Altered lines of code", alteredLines, "", { atMost: 0 });
  const faulty = files.filter(({ lost, altered }) => lost.length + altered.length > 0);
  for (const { file, lost, altered } of faulty.slice(0, FILES_SHOWN)) {
    console.log(`  ${file}: ${[lost.join(" "), ...altered].join(" | ").slice(0, CHARACTERS_SHOWN)}`);
  }
}

/** Every word of a source's prose and code is in its page, or was dropped by a rule that names it. */
const suite: Suite = async ({ docs, unity }, results) => {
  if (docs.length === 0 && !unity) return results.skip("Losses", "--docs or --unity");
  for (const path of docs) report(path, await (isFolder(path) ? checkFolder : checkXml)(path), results);
  if (unity) report(unity, await checkUnity(unity), results);
};

export default suite;
