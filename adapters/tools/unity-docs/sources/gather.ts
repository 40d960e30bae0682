import { existsSync } from "node:fs";
import { join, parse } from "node:path";
import type { UnityDocsBuildDocsetArguments } from "../../../../generated/unity-docs/types.js";
import { isFolder } from "../../../../runtime/system/paths.js";
import type { XmlItem } from "../api/xml/reader.js";
import { DocsFailure } from "../failure.js";
import type { Gathered, PageSource } from "../page.js";
import { allSkipped, describeSkipped } from "../skipped.js";
import type { DocsetPlan } from "./docset.js";
import { type DocumentItem, isWholeSite } from "./document-item.js";
import { documentsAt } from "./folder.js";
import { type Code, codeIn } from "./package-code.js";
import type { RemoteSources } from "./remote.js";

/** `limit` counts Markdown and HTML documents together, before any is downloaded. APIs are always read whole. */
export async function gatherSources(
  plan: DocsetPlan,
  { limit = Infinity, htmlSplitLevel }: UnityDocsBuildDocsetArguments,
  remote: RemoteSources,
): Promise<Gathered> {
  let room = limit;
  let overLimit = false;
  const take = <Item>(items: Item[]): Item[] => {
    const taken = items.slice(0, room);
    room -= taken.length;
    overLimit ||= taken.length < items.length;
    return taken;
  };
  const { docsFolder, packageRoot: root } = plan;
  const folder = docsFolder && root ? await documentsAt(docsFolder, root) : undefined;
  const local = take(folder?.documents ?? []);
  const llms = plan.llmsUrl && room > 0 ? await remote.llmsPages(plan.llmsUrl, plan.llmsSection, room) : undefined;
  if (plan.llmsUrl) overLimit ||= llms?.overLimit ?? true;
  const documents = [
    ...local,
    ...take(llms?.items ?? []),
    ...(await remote.webPages(take(plan.htmlUrls))),
    ...take(plan.htmlFiles).map((origin): DocumentItem => ({ format: "html", name: parse(origin).name, origin })),
  ].map((item) => ({
    ...item,
    splitLevel: item.format === "html" ? htmlSplitLevel : isWholeSite(item.origin) ? 1 : undefined,
  }));

  const code = codeOf(plan, local.length > 0);
  const xml = { given: plan.xmlDocs, found: code?.xmlDocs.filter((path) => !plan.xmlDocs.includes(path)) ?? [] };
  const sources = [
    source(new URL("./document-reader.js", import.meta.url), documents),
    source(
      new URL("../api/csharp/reader.js", import.meta.url),
      code?.csharpFiles.length ? [{ root, files: code.csharpFiles }] : [],
    ),
    xmlSource(xml),
  ].filter(({ items }) => items.length > 0);

  const named = new Set([...plan.xmlDocs, ...plan.htmlFiles]);
  const passedOver = folder?.skipped.filter((skipped) => !named.has(skipped.source)) ?? [];
  const skipped = [...passedOver, ...(llms?.skipped ?? []), ...(code?.skipped ?? [])];
  if (sources.length > 0) {
    return { sources, skipped, assetCount: folder?.assetCount, limitReached: overLimit ? limit : undefined };
  }
  const [first] = allSkipped(skipped, []);
  const problem = `${docsFolder} holds no .md, .html or .cs file. Give a package or its Documentation~.`;
  throw new DocsFailure("source_empty", first ? `${problem} ${describeSkipped(first)}` : problem);
}

export function xmlSource(item: XmlItem): PageSource {
  const items = item.given.length + item.found.length > 0 ? [item] : [];
  return source(new URL("../api/xml/reader.js", import.meta.url), items);
}

/** Loose documents may have snippets of C# beside them, which are no API. */
function codeOf({ packageRoot: root, docsFolder }: DocsetPlan, hasDocuments: boolean): Code | undefined {
  if (!root || (docsFolder && !isFolder(docsFolder))) return undefined;
  return !hasDocuments || existsSync(join(root, "package.json")) ? codeIn(root) : undefined;
}

function source(reader: URL, items: unknown[]): PageSource {
  return { reader: reader.href, items };
}
