import { posix } from "node:path";
import { unescape } from "node:querystring";
import pMap from "p-map";
import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
import type { Skipped } from "../../../../generated/unity-docs/types.js";
import { callerName } from "../../../../runtime/call/caller-names.js";
import { decodeText } from "../../../../runtime/text/decode.js";
import { type Progress, ToolFailure } from "../../../../runtime/call/tool.js";
import { DocsFailure } from "../failure.js";
import { numberedName } from "../identity.js";
import { type DocumentItem, isWholeSite } from "./document-item.js";
import { type Download, download } from "./download.js";
import { indexLinks, type Link } from "./llms-index.js";
import type { Transport } from "./transport.js";
import { displayUrl, parseUrl } from "./url-guard.js";

const MARKDOWN_PATH = /\.(?:mdx?|markdown)$/i;
const WEB_PAGE = /^\s*<(?:!doctype html|html)/i;

/** The downloads of one build. They wait in memory for the workers, so they share a ceiling. */
export class RemoteSources {
  readonly #transport: Transport;
  readonly #signal: AbortSignal;
  readonly #progress: (progress: Progress) => void;
  readonly #failed = new AbortController();
  #bytes = 0;

  constructor(transport: Transport, signal: AbortSignal, progress: (progress: Progress) => void) {
    this.#transport = transport;
    this.#signal = AbortSignal.any([signal, this.#failed.signal]);
    this.#progress = progress;
  }

  /** The caller named each of these, so one that fails, fails the build. */
  webPages(urls: string[]): Promise<DocumentItem[]> {
    const pages = urls.map((text) => parseUrl(text));
    return this.#each(pages, async (url) => ({
      format: "html",
      name: posix.parse(unescape(url.pathname)).name || url.hostname,
      origin: displayUrl(url),
      download: await this.#fetch(url),
    }));
  }

  /** A link that fails is skipped and reported, unless all of them do. */
  async llmsPages(
    address: string,
    section?: string,
    limit?: number,
  ): Promise<{ items: DocumentItem[]; skipped: Skipped[]; overLimit: boolean }> {
    const asked = parseUrl(address);
    if (isWholeSite(asked.pathname)) {
      const download = await this.#fetch(asked);
      const item = { format: "markdown", name: asked.hostname, origin: displayUrl(asked), download } as const;
      return { items: [item], skipped: [], overLimit: false };
    }
    const index = await download(asked, this.#transport, this.#signal);
    const all = indexLinks(decodeText(index.bytes), index.url, section);
    const isPage = ({ url }: Link): boolean =>
      [asked.origin, index.url.origin].includes(url.origin) && MARKDOWN_PATH.test(url.pathname);
    const links = all.filter(isPage).slice(0, limit);
    checkLinkCount(links.length, displayUrl(asked));

    const results = await this.#each(links, (link, place) => this.#linkedPage(link, place));
    const items = results.filter((result) => "name" in result);
    const failed = results.filter((result) => "reason" in result);
    if (items.length === 0) {
      throw new DocsFailure("download_failed", `No link of ${displayUrl(asked)} works. ${failed[0]?.reason}`);
    }
    const reason = "Not a .md file on the site of the llms.txt.";
    const foreign = all
      .filter((link) => !isPage(link))
      .map(({ url }): Skipped => ({ source: displayUrl(url), cause: "outside", reason }));
    return { items, skipped: [...failed, ...foreign], overLimit: links.length + foreign.length < all.length };
  }

  async #linkedPage({ url, title }: Link, place: number): Promise<DocumentItem | Skipped> {
    const origin = displayUrl(url);
    try {
      const download = await this.#fetch(url);
      // Many sites answer a dead link with their home page and status 200.
      if (WEB_PAGE.test(decodeText(download.bytes)))
        return { source: origin, cause: "download", reason: "The answer is a web page, not Markdown." };
      const name = numberedName(place, 3, unescape(url.pathname).replace(MARKDOWN_PATH, ""));
      return { format: "markdown", name, origin, title, download, optional: true };
    } catch (error) {
      if (!(error instanceof ToolFailure) || error.code === "source_too_large") throw error;
      return { source: origin, cause: "download", reason: error.message };
    }
  }

  async #fetch(url: URL): Promise<Omit<Download, "url">> {
    const { bytes, charset } = await download(url, this.#transport, this.#signal);
    this.#bytes += bytes.length;
    if (this.#bytes <= ceilings.downloads) return { bytes, charset };
    throw new DocsFailure(
      "source_too_large",
      `The downloads are over ${ceilings.downloads} bytes. Build several docsets.`,
    );
  }

  #each<Item, Result>(items: Item[], fetch: (item: Item, place: number) => Promise<Result>): Promise<Result[]> {
    let done = 0;
    const counted = async (item: Item, place: number): Promise<Result> => {
      const result = await fetch(item, place);
      this.#progress({ message: "Downloading", done: ++done, total: items.length });
      return result;
    };
    return pMap(items, counted, { concurrency: ceilings.parallelDownloads }).catch((error) => {
      this.#failed.abort(); // The downloads still under way would outlive the call.
      throw error;
    });
  }
}

function checkLinkCount(count: number, index: string): void {
  if (count === 0) {
    throw new DocsFailure(
      "source_empty",
      `${index} links to no .md file on its own site. Give its pages as ${callerName("htmlUrls")}.`,
    );
  }
  if (count > ceilings.links) {
    throw new DocsFailure(
      "source_too_large",
      `${index} has over ${ceilings.links} links. Give ${callerName("llmsSection")} or ${callerName("limit")}.`,
    );
  }
}
