import { Parser } from "htmlparser2";
import { type Element, element } from "../../html/tree.js";
import { PART_LABELS } from "../doc-comment.js";
import { checkNesting } from "./nesting.js";

const INNER_TAGS =
  "see inheritdoc inheritDoc include paramref typeparamref c code para note list listheader item term description";
const HTML_TAGS = "a b i u em strong tt sup sub br hr p pre ul ol li img table thead tbody tr th td h[1-6]";
const TAG = [...PART_LABELS.keys(), INNER_TAGS, HTML_TAGS].join(" ").replaceAll(" ", "|");
/** No compiler checks these comments for Unity, so authors leave the `<` of `GetComponent<Image>()` unescaped. */
const BARE_BRACKET = new RegExp(String.raw`<!\[CDATA\[[^]*?(?:\]\]>|$)|<(?!/?(?:${TAG})[\s/>]|!--)`, "g");
const UNCLOSED_BREAK = /<br>/g;

/** The tags of a documentation comment in source, which need not be well-formed. */
export function parseComment(lines: string[]): Element {
  const root = element("member", []);
  const open = [root];
  const handler = {
    onopentag(tag: string, attributes: Element["attributes"]): void {
      const opened = element(tag, [], attributes);
      // A summary is never inside another part, nor a parameter. Their author forgot to close the one before.
      (tag === "summary" || tag === "param" || tag === "returns" ? root : open.at(-1))?.children.push(opened);
      checkNesting(open.push(opened));
    },
    ontext: (text: string) => void open.at(-1)?.children.push(text),
    onclosetag: () => void open.pop(),
  };
  const xml = lines
    .join("\n")
    .replace(BARE_BRACKET, (match) => (match === "<" ? "&lt;" : match))
    .replace(UNCLOSED_BREAK, "<br/>");
  new Parser(handler, { xmlMode: true }).end(xml);
  return root;
}
