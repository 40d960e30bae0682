import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import { naming } from "../failure.js";
import { readSource } from "../files.js";
import { htmlToDocument } from "../html/document.js";
import { decodeHtml } from "../html/read-html.js";
import { type Block, toSections } from "../html/sections.js";
import { numberedName } from "../identity.js";
import type { Page } from "../page.js";

export interface HtmlItem {
  /** The page's id without its corpus. */
  name: string;
  /** A file's path, or the address that `bytes` came from. */
  origin: string;
  bytes?: Uint8Array;
  splitLevel: number | undefined;
}

export default function readHtml({ name, origin, bytes, splitLevel }: HtmlItem): Page[] {
  const content = bytes ?? readSource(origin, ceilings.html);
  const { title = name, blocks } = naming(origin, () => htmlToDocument(decodeHtml(content)));
  const [opening = [], ...chapters] = split(blocks, splitLevel);
  const pages = chapters.map(([heading, ...rest], index) => {
    const text = heading?.text ?? title;
    return page(numberedName(index, 2, text), text, [{ level: 1, text }, ...rest]);
  });
  return chapters.length === 0 || opening.some(({ level }) => level === 0)
    ? [page(name, title, opening), ...pages]
    : pages;
}

/** What comes before the first heading of `level`, then each such heading with what follows it. */
function split(blocks: Block[], level: number | undefined): Block[][] {
  const parts: Block[][] = [[]];
  for (const block of blocks) {
    if (block.level === level) parts.push([]);
    parts.at(-1)?.push(block);
  }
  return parts;
}

function page(name: string, title: string, blocks: Block[]): Page {
  return { id: `Package/${name}`, title, kind: "package_page", sections: toSections(blocks) };
}
