import { type Handler, Parser } from "htmlparser2";
import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import { DocsFailure } from "../failure.js";
import { collapse } from "../white-space.js";

export type Node = Element | string;

export interface Element {
  tag: string;
  attributes: Readonly<Record<string, string | undefined>>;
  children: Node[];
}

/** Scripts, drawings, embedded content and the controls of forms. */
const UNREAD = new Set("script style noscript template svg iframe object select input".split(" "));
/** Elements that stand on lines of their own. */
export const BLOCKS = new Set(
  (
    "p div section article main aside header footer hgroup figure figcaption details summary dl dt dd li hr address " +
    "center form fieldset legend caption tr td th ul ol table pre blockquote h1 h2 h3 h4 h5 h6"
  ).split(" "),
);

export function checkHtmlSize(bytes: number): void {
  if (bytes <= ceilings.html) return;
  throw new DocsFailure("source_too_large", `The HTML is over ${ceilings.html} bytes. Split it or leave it out.`);
}

/** A tree of `html` without the elements that `isNoise` picks, or anything inside them. */
export function parseHtml(html: string, isNoise: (element: Element) => boolean): Element {
  const builder = new TreeBuilder(isNoise);
  // To a browser `<iframe />` stays open. Its author meant otherwise, and the text after it is content.
  new Parser(builder, { recognizeSelfClosing: true }).end(html);
  return builder.root;
}

class TreeBuilder implements Partial<Handler> {
  readonly root = element("div", []);
  readonly #open = [this.root];
  readonly #isNoise: (element: Element) => boolean;
  #noiseDepth = 0;

  constructor(isNoise: (element: Element) => boolean) {
    this.#isNoise = isNoise;
  }

  onopentag(tag: string, attributes: Element["attributes"]): void {
    if (this.#open.length + this.#noiseDepth > ceilings.htmlNesting) {
      const message = `The HTML nests over ${ceilings.htmlNesting} elements deep. Close its tags or leave it out.`;
      throw new DocsFailure("source_too_large", message);
    }
    const opened = element(tag, [], attributes);
    if (this.#noiseDepth > 0 || UNREAD.has(tag) || this.#isControl(opened) || this.#isNoise(opened)) {
      this.#noiseDepth++;
      return;
    }
    this.#open.at(-1)?.children.push(opened);
    this.#open.push(opened);
  }

  ontext(text: string): void {
    if (this.#noiseDepth === 0) this.#open.at(-1)?.children.push(text);
  }

  onclosetag(): void {
    if (this.#noiseDepth > 0) this.#noiseDepth--;
    else this.#open.pop();
  }

  /** A button says "Copy" or "Menu", unless it is the label of a tab or of a section that folds. */
  #isControl({ tag, attributes }: Element): boolean {
    return tag === "button" && attributes.role !== "tab" && !/^(?:h\d|dt|summary)$/.test(this.#open.at(-1)?.tag ?? "");
  }
}

export function element(tag: string, children: Node[], attributes: Element["attributes"] = {}): Element {
  return { tag, attributes, children };
}

export function hasClass({ attributes: { class: classes } }: Element, name: string): boolean {
  return classes !== undefined && classes.includes(name) && classes.split(/\s+/).includes(name);
}

/** The first element below `parent` that passes `test`. */
export function find(parent: Element, test: (element: Element) => boolean): Element | undefined {
  for (const child of parent.children) {
    if (typeof child === "string") continue;
    const found = test(child) ? child : find(child, test);
    if (found) return found;
  }
  return undefined;
}

/** The outermost elements below `parent` that pass `test`, in order. */
export function findAll(parent: Element, test: (element: Element) => boolean, found: Element[] = []): Element[] {
  for (const child of parent.children) {
    if (typeof child === "string") continue;
    if (test(child)) found.push(child);
    else findAll(child, test, found);
  }
  return found;
}

export function rawText(node: Node): string {
  if (typeof node === "string") return node;
  if (node.tag === "br") return "\n";
  let text = "";
  for (const child of node.children) text += rawText(child);
  return BLOCKS.has(node.tag) ? `\n${text}\n` : text;
}

export function textOf(node: Node): string {
  return collapse(rawText(node));
}

/** Empties `source`, so that it is not rendered, and returns the text it had. */
export function takeText(source: Element): string {
  const text = textOf(source);
  source.children = [];
  return text;
}
