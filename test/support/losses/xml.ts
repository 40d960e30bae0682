import { DomUtils, parseDocument } from "htmlparser2";
import { SourceText } from "./compare.js";

const INLINE = new Set(["c", "b", "i", "u", "em", "strong", "a", "see", "code", "tt", "sub", "sup"]);

/** Reads the comments of a C# compiler's XML documentation file, with another parser than the product's. */
export function readXmlSource(xml: string): SourceText {
  const source = new SourceText();
  const textOf = (node): string => {
    if (!node.children) return node.type === "text" ? node.data : "";
    const text = node.children.map(textOf).join("");
    if (node.name === "code" && text.includes("\n")) source.code.push(...text.split("\n"));
    if (node.type === "cdata" || (INLINE.has(node.name) && text)) return text;
    // The name of what a tag refers to is the product's to spell, but its last part must be there.
    const { name, langword, href, cref } = node.name === "member" || node.name === "inheritdoc" ? {} : node.attribs;
    const referred = cref
      ?.replace(/[({`].*|\.#\w+/, "")
      .split(/[.:]/)
      .at(-1);
    const isKeyword = /^\w:System\.\w+$|op_/.test(cref);
    const subject = name ?? langword ?? href ?? (isKeyword ? "" : (referred ?? ""));
    // A plural's "s" may follow a reference at once.
    if (node.name === "see") return isKeyword ? " \0" : ` ${subject}`;
    return `\n${subject}\n${text}\n`;
  };
  const members = DomUtils.getElementsByTagName("member", parseDocument(xml, { xmlMode: true }));
  source.text = members.map(textOf).join("\n").replace(/\0\w*/g, "");
  return source;
}
