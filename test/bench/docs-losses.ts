import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { createClient } from "soffit";
import { decodeHtml } from "#adapters/tools/unity-docs/html/read-html.js";
import { stores } from "#adapters/tools/unity-docs/store/stores.js";
import { isFolder } from "#runtime/system/paths.js";
import { decodeText } from "#runtime/text/decode.js";
import { findLosses, type SourceText } from "../support/losses/compare.js";
import { readHtmlSource } from "../support/losses/html.js";
import { readMarkdownSource } from "../support/losses/markdown.js";
import { readXmlSource } from "../support/losses/xml.js";
import { cleanEnv } from "../support/workspace.js";
import type { Suite } from "./harness.js";

const DOCUMENT = /^(?!.*(?:^|\/)(?:\.|node_modules\/)).*\.(?:mdx?|markdown|html?)$/i;
const FILES_SHOWN = 10;

const read = (path: string) => decodeText(readFileSync(path)).replace(/\r\n?/g, "\n");
const readDocument = (path: string) =>
  /\.html?$/i.test(path)
    ? readHtmlSource(decodeHtml(readFileSync(path), path).replaceAll("\r", ""))
    : readMarkdownSource(read(path));

/** Builds a docset as a user would, and returns its receipt and what its database holds. */
async function build(args: object) {
  const client = createClient({ env: cleanEnv() });
  const { dto, report } = await client.answer("unity_docs_build_docset", { docsetId: "checked", ...args });
  await client.close();
  if (!dto.ok) throw new Error(report);
  const pages = await stores().read(dto.dbPath, (store) =>
    Array.from({ length: store.pageCount }, (_, number) => ({ ...store.page(number), ...store.body(number) })),
  );
  return { receipt: dto, pages };
}

/** Each source file with its pages. A file that the receipt names is accounted for, and is not among them. */
async function sourcesAndPages(path: string): Promise<{ receipt; files: [string, SourceText, object[]][] }> {
  if (!isFolder(path)) {
    const { receipt, pages } = await build({ xmlDocs: [path] });
    return { receipt, files: [[basename(path), readXmlSource(read(path)), pages]] };
  }
  const { receipt, pages } = await build({ sourcePath: path });
  const byId = Map.groupBy(pages, ({ pageId }) => pageId);
  const named = new Set(receipt.skipped.filter(({ cause }) => cause !== "reference").map(({ source }) => source));
  const files = readdirSync(path, { recursive: true, encoding: "utf8" })
    .filter((file) => DOCUMENT.test(file) && !named.has(join(path, file)))
    .map((file) => {
      return [file, readDocument(join(path, file)), byId.get(`Package/${file.replace(/\.\w+$/, "")}`) ?? []];
    });
  return { receipt, files };
}

/** Every word of a source's prose and code is in its page, or was dropped by a rule that names it. */
const suite: Suite = async ({ docs }, results) => {
  if (docs.length === 0) return results.skip("Losses", "--docs");
  for (const path of docs) {
    const { receipt, files } = await sourcesAndPages(path);
    const checked = files.map(([file, source, pages]) => ({ file, source, ...findLosses(source, pages) }));
    const sum = (count) => checked.reduce((total, one) => total + count(one), 0);
    const rules = [...new Set(checked.flatMap(({ source }) => [...source.dropped.keys()]))]
      .map((rule) => [rule, sum(({ source }) => source.dropped.get(rule) ?? 0)])
      .filter(([, words]) => words > 0);

    const size = `${checked.length} files, ${sum(({ words }) => words)} words, ${sum(({ source }) => source.code.length)} lines of code`;
    console.log(`\n${basename(dirname(path))}/${basename(path)}: ${size}`);
    console.log(`Dropped by rule: ${rules.map((entry) => entry.join(" ")).join("; ") || "nothing"}`);
    for (const { source, reason } of receipt.skipped.filter(({ cause }) => cause === "reference")) {
      console.log(`Not filled in, and in the receipt: ${basename(source)}, ${reason}`);
    }
    results.figure(
      "Lost words",
      sum(({ lost }) => lost.length),
      "",
      { atMost: 0 },
    );
    results.figure(
      "Altered lines of code",
      sum(({ altered }) => altered.length),
      "",
      { atMost: 0 },
    );
    const faulty = checked.filter(({ lost, altered }) => lost.length + altered.length > 0);
    for (const { file, lost, altered } of faulty.slice(0, FILES_SHOWN)) {
      console.log(`  ${file}: ${[lost.join(" "), ...altered].join(" | ").slice(0, 160)}`);
    }
  }
};

export default suite;
