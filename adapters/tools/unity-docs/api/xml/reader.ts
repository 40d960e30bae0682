import { parseXml, XmlElement, XmlError, XmlText } from "@rgrove/parse-xml";
import { ceilings } from "../../../../../generated/unity-docs/ceilings.js";
import { decodeText } from "../../../../../runtime/text/decode.js";
import { DocsFailure } from "../../failure.js";
import { readSource } from "../../files.js";
import { type Element, element, findAll, type Node } from "../../html/tree.js";
import type { Page, ReadLog } from "../../page.js";
import { readOrSkip } from "../../skipped.js";
import { readComment } from "../doc-comment.js";
import { parseMemberId } from "../member-id.js";
import { renderApi } from "../render.js";
import { type XmlMember, typesOf } from "./types.js";

export interface XmlItem {
  /** Named by the caller. One that is invalid fails the build. */
  given: string[];
  /** Found beside a package's libraries. One that is invalid goes into the receipt. */
  found: string[];
}

/** A page for each type in a C# compiler's XML documentation files. One file's comments may inherit from another's. */
export default function readXmlDocs({ given, found }: XmlItem, log: ReadLog): Page[] {
  log.included.push(...found);
  const members = [...given.map(membersIn), ...found.map((path) => readOrSkip(path, log, () => membersIn(path)) ?? [])];
  return renderApi(typesOf(members.flat()));
}

function membersIn(path: string): XmlMember[] {
  const members = findAll(parseFile(path), ({ tag }) => tag === "member");
  if (members.length === 0) {
    throw new DocsFailure("source_invalid", `${path} has no <members>. Give the .xml file that lies beside the .dll.`);
  }
  return members.flatMap((member) => {
    const id = parseMemberId(member.attributes.name ?? "");
    return id ? [{ id, comment: readComment(member) }] : [];
  });
}

function parseFile(path: string): Element {
  const text = decodeText(readSource(path, ceilings.xmlFile));
  try {
    const { root } = parseXml(text.trimStart(), { ignoreUndefinedEntities: true });
    return toElement(root as XmlElement, 0);
  } catch (error) {
    // The parser recurses too, so a file that is far too deep ends as a stack overflow.
    if (error instanceof RangeError) {
      const message = `${path} nests over ${ceilings.markupNesting} levels deep. Flatten it.`;
      throw new DocsFailure("source_too_large", message);
    }
    if (!(error instanceof XmlError)) throw error;
    const cause = error.message.split("\n")[0];
    throw new DocsFailure("source_invalid", `${path} is not well-formed XML: ${cause}. Correct it.`);
  }
}

function toElement({ name, attributes, children }: XmlElement, depth: number): Element {
  if (depth > ceilings.markupNesting) throw new RangeError("Nested too deeply");
  const nodes = children.flatMap((node): Node[] => {
    if (node instanceof XmlElement) return [toElement(node, depth + 1)];
    return node instanceof XmlText ? [node.text] : [];
  });
  return element(name, nodes, attributes);
}
