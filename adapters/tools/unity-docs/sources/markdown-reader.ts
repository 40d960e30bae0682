import { existsSync } from "node:fs";
import { dirname, posix, resolve } from "node:path";
import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
import { isInside } from "../../../../runtime/system/paths.js";
import { decodeText } from "../../../../runtime/text/decode.js";
import { naming } from "../failure.js";
import { readSource } from "../files.js";
import { htmlToDocument } from "../html/document.js";
import { toSections } from "../html/sections.js";
import type { Page } from "../page.js";
import { markdownToHtml } from "./markdown.js";

/** A file below `folder`, or a download. `name` is the page's id without its corpus. */
export type MarkdownItem = { name: string; origin: string } & (
  | { folder: string }
  | { bytes: Uint8Array; title: string }
);

const FRONT_MATTER = /^---[ \t]*\n(?=\w+:)([^]*?)\n---[ \t]*(?:\n|$)/;
const FRONT_TITLE = /^title:[ \t"']*([^"'\s](?:.*[^"'\s])?)/m;
/** GitBook's hints and tabs. The text between the tags is content. */
const TEMPLATE_TAG = /^[ \t]*\{%.*%\}[ \t]*$/gm;
/** DocFX's way to share text between pages, which Unity's packages use. */
const INCLUDE = /\[!include ?\[[^[\]\n]*\]\(([^()\n]+)\)\]/gi;

export default function readMarkdown(item: MarkdownItem): Page[] {
  const text = "bytes" in item ? textOf(item.bytes) : withIncludes(item.origin, item.folder);
  const body = text.replace(FRONT_MATTER, "").replace(TEMPLATE_TAG, "");
  // Markdown may hold any HTML, so both go through the one converter that cleans it.
  const document = naming(item.origin, () => htmlToDocument(markdownToHtml(body)));
  const title =
    document.title ??
    FRONT_TITLE.exec(FRONT_MATTER.exec(text)?.[1] ?? "")?.[1] ??
    (("title" in item && item.title) || posix.basename(item.name));
  return [{ id: `Package/${item.name}`, title, kind: "package_page", sections: toSections(document.blocks) }];
}

/** Goes one level deep and spends at most one file's ceiling. An include that stays is still a page of its own. */
function withIncludes(file: string, folder: string): string {
  let room = ceilings.markdownFile;
  return readFile(file).replace(INCLUDE, (include, path: string) => {
    const target = resolve(dirname(file), path);
    if (room <= 0 || !isInside(folder, target) || !existsSync(target)) return include;
    const text = readFile(target).replace(FRONT_MATTER, "").trim();
    room -= text.length;
    return text;
  });
}

function readFile(path: string): string {
  return textOf(readSource(path, ceilings.markdownFile));
}

function textOf(bytes: Uint8Array): string {
  return decodeText(bytes).replace(/\r\n?/g, "\n");
}
