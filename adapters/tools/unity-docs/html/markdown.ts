import { collapse } from "../white-space.js";
import { codeBlock, codeSpan } from "./code.js";
import type { Block } from "./sections.js";
import { markdownTable } from "./table.js";
import { BLOCKS, type Element, find, type Node, rawText, textOf } from "./tree.js";

const HEADING = /^h[1-6]$/;
const WEB_ADDRESS = /^https?:\/\//;

/**
 * The content of `parent` as headings and Markdown. Emphasis and relative links are left as their plain text: their
 * marks would cost a reader tokens and tell it nothing.
 */
export function toBlocks(parent: Element): Block[] {
  const writer = new BlockWriter();
  writer.writeAll(parent.children);
  writer.endParagraph();
  return writer.blocks;
}

export function headingLevel({ tag }: Element): number {
  return tag.length === 2 && HEADING.test(tag) ? Number(tag[1]) : 0;
}

class BlockWriter {
  readonly blocks: Block[] = [];
  #paragraph = "";
  #line = "";

  writeAll(nodes: Node[]): void {
    for (const node of nodes) {
      if (typeof node === "string") this.#line += node;
      else this.#write(node);
    }
  }

  endParagraph(): void {
    this.#endLine();
    if (this.#paragraph) this.blocks.push({ level: 0, text: this.#paragraph });
    this.#paragraph = "";
  }

  #write(element: Element): void {
    switch (element.tag) {
      case "a":
        return this.#link(element);
      case "br":
        return this.#line.trim() ? this.#endLine() : this.endParagraph();
      case "code":
      case "kbd":
      case "tt":
        if (find(element, ({ tag }) => tag === "pre")) return this.writeAll(element.children);
        this.#line += codeSpan(rawText(element));
        return;
      case "s":
      case "del":
      case "strike":
        return this.#enclose(element, (text) => `~~${text}~~`);
      case "button":
      case "label":
        return this.writeAll([" ", ...element.children, " "]);
      case "sup":
        return this.writeAll(["^", ...element.children]);
      case "img":
        return this.writeAll([" ", element.attributes.alt ?? "", " "]);
      case "figure":
        return this.#contain(find(element, ({ tag }) => tag === "figcaption") ? withoutImages(element) : element);
      case "pre":
      case "textarea":
      case "xmp":
        return this.#block(0, codeBlock(element));
      case "ul":
      case "ol":
        return this.#block(0, list(element));
      case "table":
        return this.#block(0, markdownTable(element, nestedText));
      case "blockquote":
        return this.#block(0, nestedText(element).replace(/^(?=[^])/gm, "> "));
    }
    if (headingLevel(element)) this.#block(headingLevel(element), headingText(element));
    else if (BLOCKS.has(element.tag)) this.#contain(element);
    else this.writeAll(element.children);
  }

  #link(link: Element): void {
    const address = link.attributes.href?.trim() ?? "";
    if (WEB_ADDRESS.test(address) && textOf(link)) {
      this.#enclose(link, (text) => (text === address ? text : `[${text}](${address})`));
    } else this.writeAll(link.children);
  }

  /** Puts marks around an element's text, if that is all on one line. */
  #enclose(inline: Element, mark: (text: string) => string): void {
    if (find(inline, ({ tag }) => BLOCKS.has(tag) || tag === "br")) return this.writeAll(inline.children);
    const before = this.#line;
    this.#line = "";
    this.writeAll(inline.children);
    const text = this.#line.trim();
    this.#line = before + (text ? this.#line.replace(text, () => mark(text)) : this.#line);
  }

  #contain(container: Element): void {
    this.endParagraph();
    this.writeAll(container.children);
    this.endParagraph();
  }

  #block(level: number, text: string): void {
    this.endParagraph();
    if (text) this.blocks.push({ level, text });
  }

  #endLine(): void {
    const line = collapse(this.#line);
    if (line) this.#paragraph += this.#paragraph ? `\n${line}` : line;
    this.#line = "";
  }
}

function headingText(heading: Element): string {
  return find(heading, ({ tag }) => tag === "img") ? collapse(nestedText(heading)) : textOf(heading);
}

/** A caption says what its image's `alt` would. */
function withoutImages(figure: Element): Element {
  return { ...figure, children: figure.children.filter((child) => typeof child === "string" || child.tag !== "img") };
}

/** Content inside a list, a quotation or a cell, where a heading starts no section. */
function nestedText(parent: Element): string {
  return toBlocks(parent)
    .map(({ text }) => text)
    .join("\n");
}

function list(parent: Element): string {
  const items: string[] = [];
  const start = Number.parseInt(parent.attributes.start ?? "", 10);
  let number = Number.isNaN(start) ? 1 : start;
  for (const child of parent.children) {
    const isItem = typeof child !== "string" && child.tag === "li";
    const text = typeof child === "string" ? collapse(child) : nestedText({ ...parent, children: [child] });
    if (!text) continue;
    const marker = !isItem ? "  " : parent.tag === "ol" ? `${number++}. ` : "- ";
    items.push(marker + text.replace(/\n(?!\n)/g, `\n${" ".repeat(marker.length)}`));
  }
  return items.join("\n");
}
