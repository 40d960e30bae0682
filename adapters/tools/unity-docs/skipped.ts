import type { SkipCause, Skipped } from "../../../generated/unity-docs/types.js";
import { DocsFailure } from "./failure.js";
import type { ReadLog } from "./page.js";

/** The causes that keep a document, or some of its declarations, out of a docset. */
const LOSSES: SkipCause[] = ["unreadable", "encoding", "download", "syntax"];
const RECEIPT_ORDER: SkipCause[] = [...LOSSES, "characters", "reference", "outside", "file_type", "tests", "hidden"];

/** Media, the parts of a web site that are not pages, Unity's own assets, and what file managers leave behind. */
const ASSETS =
  "png jpg jpeg gif svg webp avif bmp ico tif tiff tga exr psd xcf mp4 webm mov mp3 wav ogg woff woff2 ttf otf eot " +
  "css js map meta asset prefab unity mat anim controller fbx asmdef asmref dll pdb ds_store";
const ASSET = new RegExp(`^\\._|\\.(?:${ASSETS.replaceAll(" ", "|")})$`, "i");

/** Whether a file by this name holds no documentation, so that a receipt only counts it. */
export function isAsset(name: string): boolean {
  return ASSET.test(name);
}

export class NotUtf8 extends DocsFailure {
  constructor(origin: string) {
    super("source_invalid", `${origin} is not UTF-8. If it is yours to edit, save it as UTF-8 and build again.`);
  }
}

/** Reads one of many files. If it is invalid, it goes into the receipt and the build goes on. */
export function readOrSkip<Value>(source: string, log: ReadLog, read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof DocsFailure) || error.code !== "source_invalid") throw error;
    log.skipped.push({ source, cause: error instanceof NotUtf8 ? "encoding" : "unreadable", reason: error.message });
    return undefined;
  }
}

/** What was skipped before and while reading, each once, with what matters most first. */
export function allSkipped(passedOver: Skipped[], logs: ReadLog[]): Skipped[] {
  const included = new Set(logs.flatMap((log) => log.included));
  const all = [...passedOver.filter(({ source }) => !included.has(source)), ...logs.flatMap((log) => log.skipped)];
  const distinct = new Map(all.map((skipped) => [describeSkipped(skipped), skipped]));
  return [...distinct.values()].sort((a, b) => RECEIPT_ORDER.indexOf(a.cause) - RECEIPT_ORDER.indexOf(b.cause));
}

export function describeSkipped({ source, reason }: Skipped): string {
  return reason.includes(source) ? reason : `${source}: ${reason}`;
}

export function isLoss({ cause }: Skipped): boolean {
  return LOSSES.includes(cause);
}
