import { ownerPageId, type Page, type Scope, type Section, type SymbolKind } from "../page.js";
import { headingLevel, toBlocks } from "./markdown.js";
import { type Block, toSections } from "./sections.js";
import { rowsOf } from "./table.js";
import { type Element, element, find, findAll, hasClass, takeText, textOf } from "./tree.js";
import { isAnchor, apiLinks, linkTarget } from "./unity-links.js";
import { isModule, symbolOf } from "./unity-symbol.js";

const DESCRIPTION = /^(?:Description|描述)$/;
const INHERITED = /^(?:Inherited members|继承的成员)$/i;
const OBSOLETE = /obsolete|deprecated|removed|弃用|过时/i;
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
  const heading = find(content, ({ tag }) => tag === "h1");
  const title = (heading && takeText(heading)) || slug;
  const banner = find(content, (element) => hasClass(element, "message-error"));
  const { typeKind, namespace, base } = readTypeLine(content, id);
  const { signatures, notices } = rewriteSignatures(content);
  const { lists, inherited } = readTables(content, id);

  // Versions differ in their levels of heading, and none nests them.
  const blocks = toBlocks(content).map(({ level, text }): Block => ({ level: level && 2, text }));
  const sections = [...toSections(blocks.length > 0 ? blocks : [{ level: 1, text: title }]), ...inherited];
  if (slug === "index") return { id, title, kind: "api_page", sections };

  const description = blocks.findIndex(({ level, text }) => level > 0 && DESCRIPTION.test(text));
  const opening = description < 0 ? undefined : blocks[description + 1];
  const symbol = symbolOf({ slug, title, typeKind, base, signatures });
  const warning = banner && textOf(banner);
  const obsolete = warning !== undefined && OBSOLETE.test(warning);
  const notice = obsolete ? (notices[0] ?? warning) : undefined;
  const rooted = isModule(slug) ? slug : namespace;
  return {
    id,
    title,
    kind: symbol.kind,
    sections,
    symbols: [{ ...symbol, summary: opening?.level === 0 ? opening.text : undefined, notice }],
    links: apiLinks(content, id, lists),
    obsolete,
    scope: { root: rooted && (ROOT_NAMESPACE.exec(rooted)?.[0] ?? ""), lists },
  };
}

/** Joins the pieces of "class in UnityEngine / Inherits from: Component" into one paragraph, and reads it. */
function readTypeLine(content: Element, id: string): { typeKind?: SymbolKind; namespace?: string; base?: string } {
  const pieces = findAll(content, (element) => element.tag === "p" && hasClass(element, "cl"));
  const [first] = pieces;
  if (!first) return {};
  const inherits = pieces.find((piece) => /^(?:Inherits from|继承自)/.test(textOf(piece)));
  const base = inherits && linkTarget(find(inherits, isAnchor), id)?.split("/").pop();
  const texts = pieces.map(takeText).filter((text) => text && text !== "/");
  first.children = [texts.join(". ").replace(/:(?! )/g, ": ")];
  const [, typeKind = "type", namespace] = TYPE_LINE.exec(texts[0] ?? "") ?? [];
  return { typeKind: typeKind as SymbolKind, namespace, base };
}

/** Turns each group of overloads into a code block under one heading, followed by its notices of obsolescence. */
function rewriteSignatures(content: Element): { signatures: string[]; notices: string[] } {
  const groups = findAll(content, (element) => hasClass(element, "signature")).map((group) => {
    const tooltips = findAll(group, (element) => hasClass(element, "tooltip")).map(takeText);
    const notices = [...new Set(tooltips)].map((notice) => notice.replace(/^Obsolete /, "Obsolete: "));
    for (const heading of findAll(group, (element) => headingLevel(element) > 0)) heading.children = [];
    const signatures = findAll(group, (element) => hasClass(element, "signature-CS"))
      .map((overload) =>
        textOf(overload)
          .replace(/ ?;$/, "")
          .replace(/(?<=\w) \(/, "("),
      )
      .filter(Boolean);
    const code = element("pre", [signatures.map((signature) => `${signature};`).join("\n")], { class: "lang-csharp" });
    group.children = notices.map((notice) => element("p", [notice]));
    if (signatures.length > 0) group.children.unshift(element("h2", ["Declaration"]), code);
    return { signatures, notices };
  });
  return {
    signatures: groups.flatMap(({ signatures }) => signatures),
    notices: groups.flatMap(({ notices }) => notices),
  };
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
      if (!namesByOwner.has(owner)) namesByOwner.set(owner, []);
      namesByOwner.get(owner)?.push(textOf(label));
    }
    if (inheritedHeading !== undefined) part.children = [];
  }
  const text = Array.from(namesByOwner, ([owner, names]) => `- ${owner}: ${names.join(", ")}`).join("\n");
  return {
    lists,
    inherited: inheritedHeading && text ? [{ headingPath: inheritedHeading, text, borrowed: true }] : [],
  };
}
