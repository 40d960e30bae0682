import { ceilings } from "../../../generated/docs-store/ceilings.js";
import { decodeText } from "../../../runtime/text/decode.js";
import { DocsFailure } from "../failure.js";

export function checkHtmlSize(bytes: number): void {
  if (bytes <= ceilings.html) return;
  throw new DocsFailure("source_too_large", `The HTML is over ${ceilings.html} bytes. Split it or leave it out.`);
}

export function decodeHtml(bytes: Uint8Array): string {
  checkHtmlSize(bytes.length);
  return decodeText(bytes);
}
