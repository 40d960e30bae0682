import { addToGroup } from "../group-by.js";
import { ownerPageId, type Page, type Scope, type Section, type SymbolKind } from "../page.js";
import { headingLevel, toBlocks } from "./markdown.js";
import { type Block, toSections } from "./sections.js";
import { rowsOf } from "./table.js";
import { type Element, element, find, findAll, hasClass, takeText, textOf } from "./tree.js";
import { takeBreadcrumbs } from "./unity-content.js";
import { isAnchor, apiLinks, linkTarget } from "./unity-links.js";
import { declarations, rewriteSignatures } from "./unity-signatures.js";
import { isModule, symbolOf } from "./unity-symbol.js";
import { readWarnings } from "./unity-warnings.js";

const DESCRIPTION = /^(?:Description|描述)$/;
const INHERITED = /^(?:Inherited members|继承的成员)$/i;
const INHERITS = /Inherits from|继承自/;
const IMPLEMENTS = /^(?:Implements interfaces|实现接口)/;
const TYPE_LINE = /^(class|struct|interface|enum)(?:eration)?(?: in (\S+))?/;
const ROOT_NAMESPACE = /^Unity(?:Engine|Editor)(?=\.|$)/;
const LISTED_KINDS: [RegExp, SymbolKind][] = [
  [/Properties|Variables|变量/, "property"],
  [/Methods|Functions|函数/, "method"],
  [/Events/, "event"],
  [/Messages|消息/, "message"],
  [/Delegates|委托/, "delegate"],
];

export function apiPage(id: string, content: Element): Page {
  const slug = id.slice(id.indexOf("/") + 1);
  takeBreadcrumbs(content);
  const heading = find(content, ({ tag }) => tag === "h1");
  const title = (heading && takeText(heading)) || slug;
  const warnings = readWarnings(content);
  const { typeKind, namespace, base, interfaces } = readTypeLine(content, id);
  const overloads = rewriteSignatures(content);
  const { lists, inherited } = readTables(content, id);

  // Versions differ in their levels of heading, and none nests them.
  const blocks = toBlocks(content).map(({ level, text }): Block => ({ level: level && 2, text }));
  // The template's headings, such as "Description", say nothing where they are empty.
  const own = toSections(blocks).filter(({ text }) => text);
  const sections = [...(own.length > 0 ? own : toSections([{ level: 1, text: title }])), ...inherited];
  if (slug === "index") return { id, title, kind: "api_page", sections };

  const obsolete = warnings.obsolete || (overloads.length > 0 && overloads.every((overload) => overload.obsolete));
  const notice = (obsolete && warnings.tooltip) || warnings.banner;
  const symbol = symbolOf({ slug, title, typeKind, base, interfaces, signatures: declarations(overloads, true) });
  const rooted = isModule(slug) ? slug : namespace;
  return {
    id,
    title,
    kind: symbol.kind,
    sections,
    symbols: [{ ...symbol, summary: summaryIn(blocks), notice }],
    links: apiLinks(content, id, lists),
    obsolete,
    scope: { root: rooted && (ROOT_NAMESPACE.exec(rooted)?.[0] ?? ""), lists },
  };
}

function summaryIn(blocks: Block[]): string | undefined {
  const description = blocks.findIndex(({ level, text }) => level > 0 && DESCRIPTION.test(text));
  const opening = description < 0 ? undefined : blocks[description + 1];
  return opening?.level === 0 ? opening.text : undefined;
}

interface TypeLine {
  typeKind?: SymbolKind;
  namespace?: string;
  /** As the names of their pages. */
  base?: string;
  interfaces?: string[];
}

/** Joins the pieces of "class in UnityEngine / Inherits from: Component" into one paragraph, and reads it. */
function readTypeLine(content: Element, id: string): TypeLine {
  const pieces = findAll(content, (element) => element.tag === "p" && hasClass(element, "cl"));
  const [first] = pieces;
  if (!first) return {};
  const parts = pieces.flatMap(({ children }) => children);
  const inherits = parts.findIndex((part) => INHERITS.test(textOf(part)));
  const baseLink = inherits < 0 ? undefined : find(element("p", parts.slice(inherits)), isAnchor);
  const slugOf = (link: Element | undefined): string | undefined => linkTarget(link, id)?.split("/").pop();
  const implemented = pieces.find((piece) => IMPLEMENTS.test(textOf(piece)));
  const interfaces = implemented && findAll(implemented, isAnchor).flatMap((link) => slugOf(link) ?? []);
  const texts = pieces.map(takeText).filter((text) => text && text !== "/");
  first.children = [texts.join(". ").replace(/:(?! )/g, ": ")];
  const [, typeKind = "type", namespace] = TYPE_LINE.exec(texts[0] ?? "") ?? [];
  return { typeKind: typeKind as SymbolKind, namespace, base: slugOf(baseLink), interfaces };
}

/**
 * Notes what the member tables list. Inherited members shrink to their names, by the type that declares them: their
 * descriptions are on that type's page, and would be most of this one.
 */
function readTables(content: Element, id: string): { lists: Scope["lists"]; inherited: Section[] } {
  const lists: Scope["lists"] = [];
  const namesByOwner = new Map<string, string[]>();
  let inheritedHeading: string | undefined;
  let kind: SymbolKind | undefined;
  for (const part of findAll(content, (element) => element.tag === "table" || headingLevel(element) > 0)) {
    if (part.tag !== "table") {
      const heading = textOf(part);
      if (INHERITED.test(heading)) inheritedHeading = heading;
      kind = LISTED_KINDS.find(([pattern]) => pattern.test(heading))?.[1];
    }
    for (const row of rowsOf(part)) {
      const label = find(row, ({ attributes }) => attributes.class === "lbl");
      const pageId = label && linkTarget(find(label, isAnchor), id);
      if (!label || !pageId) continue;
      if (inheritedHeading === undefined) {
        lists.push({ pageId, kind });
        continue;
      }
      const owner = ownerPageId(pageId).slice(pageId.indexOf("/") + 1);
      addToGroup(namesByOwner, owner, textOf(label));
    }
    if (inheritedHeading !== undefined) part.children = [];
  }
  const text = Array.from(namesByOwner, ([owner, names]) => `- ${owner}: ${names.join(", ")}`).join("\n");
  return {
    lists,
    inherited: inheritedHeading && text ? [{ headingPath: inheritedHeading, text, borrowed: true }] : [],
  };
}
