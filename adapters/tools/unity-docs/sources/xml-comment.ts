import { XmlElement, type XmlNode, XmlText } from "@rgrove/parse-xml";
import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
import { toBlocks } from "../html/markdown.js";
import { element, type Node } from "../html/tree.js";
import { parseMemberId, withoutArity } from "./xml-names.js";

const HTML_TAG_FOR = new Map(Object.entries({ c: "code", para: "p", list: "ul", item: "li", listheader: "li" }));

export function childrenNamed(parent: XmlElement, name: string): XmlElement[] {
  return parent.children.filter((child): child is XmlElement => child instanceof XmlElement && child.name === name);
}

/** The inside of a documentation tag as Markdown. Its tags map onto HTML's, so the HTML writer does the work. */
export function commentText(comment: XmlElement): string {
  return toBlocks(element("div", convertAll(comment, 0)))
    .map(({ text }) => text)
    .join("\n");
}

/** What a `see`, `paramref`, `exception` or the like points at. */
export function referenceOf({ attributes: { cref, name, langword, href } }: XmlElement): string | undefined {
  const id = cref === undefined ? undefined : parseMemberId(cref);
  if (!id) return cref?.replace(/^!:/, "") ?? name ?? langword ?? href;
  const kept = id.prefix === "T" ? 1 : 2;
  return withoutArity(id.path)
    .replace(/\.#ctor$/, "")
    .split(".")
    .slice(-kept)
    .join(".");
}

function convertAll(parent: XmlElement, depth: number): Node[] {
  if (depth > ceilings.markupNesting) throw new RangeError("Nested too deeply");
  return parent.children.flatMap((node) => convert(node, depth + 1));
}

function convert(node: XmlNode, depth: number): Node[] {
  if (node instanceof XmlText) return [node.text];
  if (!(node instanceof XmlElement)) return [];
  const children = convertAll(node, depth);
  if (node.name === "code" && node.text.includes("\n")) {
    return [element("pre", [dedent(node.text)], { class: "language-csharp" })];
  }
  if (node.name === "term") return [...children, ": "];
  const reference = children.length === 0 && referenceOf(node);
  return [reference ? element("code", [reference]) : element(HTML_TAG_FOR.get(node.name) ?? node.name, children)];
}

function dedent(code: string): string {
  const indents = code.match(/^[ \t]*(?=\S)/gm) ?? [];
  const shared = indents.reduce((least, indent) => Math.min(least, indent.length), code.length);
  return code.replace(/^[ \t]+/gm, (indent) => indent.slice(shared));
}
