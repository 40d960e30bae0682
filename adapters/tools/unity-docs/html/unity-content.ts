import { decodeText } from "../../../../runtime/text/decode.js";
import { type Element, find, findAll, hasClass, parseHtml, takeText } from "./tree.js";

const NOISE_CLASS =
  /(?:^|\s)(?:header-wrapper|sidebar|nextprev|switch-link|footer-wrapper|suggest|scrollToFeedback|signature-JS|codeExampleJS|search-words)(?:\s|$)/;
const CONTENT_START = Buffer.from('<div id="content-wrap"');
const CONTENT_END = Buffer.from('<div class="footer-wrapper"');
/** From the form's outer element to the ends of it and the two elements inside. Any other shape goes to the parser. */
const FEEDBACK_FORM = /<div class="suggest">.{0,4000}?class="cancel [^>]*>[^<]*<\/a>\s*<\/p>(?:\s*<\/div>){3}/s;

/** The part of a Unity page that is its own. */
export function parseUnityContent(bytes: Buffer): Element {
  const root = parseHtml(withoutMenus(bytes), isNoise);
  const wrap = find(root, ({ attributes }) => attributes.id === "content-wrap");
  const [first, ...later] = findAll(wrap ?? root, (element) => element.tag === "div" && hasClass(element, "section"));
  for (const comments of later) comments.children = [];
  // The whole wrap, so that a stray closing tag, which ends a section early, loses no text.
  return wrap ?? first ?? find(root, ({ tag }) => tag === "body") ?? root;
}

/** Empties the breadcrumbs, and returns their titles from the top down. */
export function takeBreadcrumbs(content: Element): string[] {
  return findAll(content, (element) => hasClass(element, "breadcrumbs")).flatMap((breadcrumbs) => {
    const titles = findAll(breadcrumbs, ({ tag }) => tag === "li").map(takeText);
    breadcrumbs.children = [];
    return titles;
  });
}

function isNoise({ attributes }: Element): boolean {
  return attributes.class !== undefined && NOISE_CLASS.test(attributes.class);
}

/** Four fifths of a page is menus and forms. Finding their edges is far cheaper than parsing them only to drop them. */
function withoutMenus(bytes: Buffer): string {
  const start = bytes.indexOf(CONTENT_START);
  if (start < 0) return decodeText(bytes);
  const end = bytes.lastIndexOf(CONTENT_END);
  return decodeText(bytes.subarray(start, end > start ? end : bytes.length)).replace(FEEDBACK_FORM, "");
}
