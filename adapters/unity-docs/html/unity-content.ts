import { decodeText } from "../../../runtime/text/decode.js";
import { type Element, find, parseHtml } from "./tree.js";

const NOISE_CLASS =
  /(?:^|\s)(?:header-wrapper|sidebar|nextprev|switch-link|footer-wrapper|suggest|scrollToFeedback|signature-JS|codeExampleJS|search-words)(?:\s|$)/;
const CONTENT_START = Buffer.from('<div id="content-wrap"');
const CONTENT_END = Buffer.from('<div class="footer-wrapper"');

/** The part of a Unity page that is its own. */
export function parseUnityContent(bytes: Buffer): Element {
  const root = parseHtml(decodeText(withoutChrome(bytes)), isNoise);
  const wrap = find(root, ({ attributes }) => attributes.id === "content-wrap");
  return wrap ?? find(root, ({ tag }) => tag === "body") ?? root;
}

function isNoise({ attributes }: Element): boolean {
  return attributes.class !== undefined && NOISE_CLASS.test(attributes.class);
}

/** Two thirds of a page is menus. Finding their edges is far cheaper than parsing them only to drop them. */
function withoutChrome(bytes: Buffer): Buffer {
  const start = bytes.indexOf(CONTENT_START);
  if (start < 0) return bytes;
  const end = bytes.lastIndexOf(CONTENT_END);
  return bytes.subarray(start, end > start ? end : bytes.length);
}
