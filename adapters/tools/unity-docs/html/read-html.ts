import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import sniffEncoding from "html-encoding-sniffer";
import { checkHtmlSize } from "./tree.js";

/** The text of a web page, in the encoding that its byte-order mark or its `<meta>` names, else in UTF-8. */
export function decodeHtml(bytes: Uint8Array): string {
  checkHtmlSize(bytes.length);
  return legacyHookDecode(bytes, sniffEncoding(bytes, { defaultEncoding: "UTF-8" }));
}
