import { isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import sniffEncoding from "html-encoding-sniffer";
import { NotUtf8 } from "../skipped.js";

/** The text of a web page, in the encoding that its byte-order mark, its server or its `<meta>` names, else in UTF-8. */
export function decodeHtml(bytes: Uint8Array, origin: string, charset?: string): string {
  const encoding = sniffEncoding(bytes, { defaultEncoding: "UTF-8", transportLayerEncodingLabel: charset });
  if (encoding === "UTF-8" && (!isUtf8(bytes) || bytes.includes(0))) throw new NotUtf8(origin);
  return legacyHookDecode(bytes, encoding);
}
