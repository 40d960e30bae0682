import { posix } from "node:path";
import { ceilings as store } from "../../../../generated/docs-store/ceilings.js";
import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
import { withOrigin } from "../failure.js";
import { decodeSource, readSource } from "../files.js";
import { type Document, htmlToDocument } from "../html/document.js";
import { decodeHtml } from "../html/decode.js";
import { markdownToDocument } from "../markdown/document.js";
import { ReferenceFiller } from "../markdown/fill-references.js";
import type { Page, ReadLog } from "../page.js";
import { referenceOpener, refuseDownloadedReference } from "../references/open.js";
import { readOrSkip } from "../skipped.js";
import { documentPages } from "./document-pages.js";
import type { DocumentItem } from "./document-item.js";

export default function readDocument(item: DocumentItem, log: ReadLog): Page[] {
  const read = (): Page[] => {
    const { title, blocks } = item.format === "html" ? readHtml(item) : readMarkdown(item, log);
    return documentPages(item.name, title ?? (item.title || posix.basename(item.name)), blocks, item.splitLevel);
  };
  return item.optional ? (readOrSkip(item.origin, log, read) ?? []) : read();
}

function readHtml({ origin, download }: DocumentItem): Document {
  const html = decodeHtml(download?.bytes ?? readSource(origin, store.html), origin, download?.charset);
  return withOrigin(origin, () => htmlToDocument(html));
}

function readMarkdown({ origin, download, bounds }: DocumentItem, log: ReadLog): Document {
  const text = decodeSource(download?.bytes ?? readSource(origin, ceilings.markdownFile), origin);
  const filler = new ReferenceFiller(bounds ? referenceOpener(bounds) : refuseDownloadedReference, log);
  return withOrigin(origin, () => markdownToDocument(text, origin, filler));
}
