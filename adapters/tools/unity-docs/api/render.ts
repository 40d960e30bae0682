import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
import { type Group, groupBy } from "../group-by.js";
import { codeSpan } from "../html/code.js";
import { lines } from "../lines.js";
import type { Page, PageSymbol, Section } from "../page.js";
import { PART_LABELS } from "./doc-comment.js";
import { InheritedDocs } from "./inherited-docs.js";
import type { ApiMember, ApiType, Declaration, DocParts } from "./model.js";
import { TypeIndex } from "./type-index.js";

/** A page for each type, with a section and a symbol for each name of a member. */
export function renderApi(types: ApiType[]): Page[] {
  const index = new TypeIndex(types);
  const docs = new InheritedDocs(types, index);
  return types.map((type) => {
    const parts = [
      overview(type, docs.of({ type }), index),
      ...byName(type).map((group) => overloads(type, group, docs)),
    ];
    return {
      id: `Package/api/${type.path.toLowerCase().replaceAll("`", "-")}`,
      title: type.fullName,
      kind: "api_page",
      obsolete: type.obsolete !== undefined,
      sections: parts.map(({ section }) => section),
      symbols: parts.map(({ symbol }) => symbol),
    };
  });
}

interface Rendered {
  section: Section;
  symbol: PageSymbol;
}

type Overloads = Group<ApiMember>;

function overview(type: ApiType, docs: DocParts, index: TypeIndex): Rendered {
  const base = index.baseClass(type);
  const interfaces = type.kind === "enum" ? [] : (type.bases ?? []).filter((written) => written !== base);
  const fullNameOf = (written: string): string => index.base(written, type)?.fullName ?? written;
  const text = [describe(type, docs, type.conditions), type.assembly && `Assembly: ${type.assembly}`];
  return {
    section: { headingPath: "Overview", text: lines(text) || `The type ${type.fullName}.` },
    symbol: {
      fullName: type.fullName,
      kind: type.kind,
      signature: type.signature,
      summary: summaryOf(docs),
      notice: noticeOf(type),
      namespace: type.namespace || undefined,
      base: base && fullNameOf(base),
      interfaces: interfaces.length > 0 ? interfaces.map(fullNameOf) : undefined,
    },
  };
}

function overloads(type: ApiType, members: Overloads, inherited: InheritedDocs): Rendered {
  const [first] = members;
  const { name, kind } = first;
  const docs = members.map((member) => inherited.of({ type, member }));
  const heading = `${kind.charAt(0).toUpperCase()}${kind.slice(1).replace("_", " ")} ${name.replace(/^operator /, "")}`;
  const texts = members.map((member, position) => {
    const conditions = member.conditions.filter((condition) => !type.conditions.includes(condition));
    return describe(member, docs[position] as DocParts, conditions);
  });
  // An overload's own words go before those that another inherits.
  const ownDocs =
    docs[members.findIndex(({ comment, obsolete }) => comment?.parts.get("summary") && obsolete === first.obsolete)];
  // The symbol's notice applies to all overloads, so one that alone is obsolete is marked in its signature.
  const marked = ({ signature, obsolete }: ApiMember): string =>
    obsolete !== undefined && first.obsolete === undefined ? `[Obsolete] ${signature}` : signature;
  return {
    section: { headingPath: heading, text: texts.join("\n\n") },
    symbol: {
      fullName: `${type.fullName}.${name}`,
      kind,
      signature: members.map(marked).join("\n"),
      summary: [ownDocs ?? [], docs].flat().map(summaryOf).find(Boolean),
      notice: noticeOf(first),
      type: first.type,
      heading,
    },
  };
}

/** Each name's overloads, with the obsolete ones and explicit implementations last. */
function byName({ members }: ApiType): Overloads[] {
  const rank = (member: ApiMember): number => (member.obsolete !== undefined ? 2 : member.implements ? 1 : 0);
  return [...groupBy(members, ({ name }) => name).values()].map((group) => group.sort((a, b) => rank(a) - rank(b)));
}

function describe(declaration: Declaration, docs: DocParts, conditions: string[]): string {
  const { signature, name } = declaration;
  const parts = [...PART_LABELS].flatMap(([tag, label]) => {
    const said = [...docs].flatMap(([key, text]) => {
      const isThisTag = key === tag || key.startsWith(`${tag} `);
      return (isThisTag && [key.slice(tag.length + 1), text].filter(Boolean).join(": ")) || [];
    });
    return (tag === "seealso" && said.length > 0 ? [said.join(", ")] : said).map((text) => label + text);
  });
  const condition = conditions.map((text) => (conditions.length > 1 && text.includes("||") ? `(${text})` : text));
  const body = lines([
    noticeOf(declaration),
    ...parts,
    conditions.length > 0 && `Compiled only if ${codeSpan(condition.join(" && "))}.`,
  ]);
  // The heading already has the name, which is all that an XML file gives of a field's signature.
  return signature === name && body ? body : lines([signature && codeSpan(signature), body]);
}

/** The summary on one line. Of a long one, or one with code, only the first paragraphs: the page has the rest. */
function summaryOf(docs: DocParts): string | undefined {
  const text = docs.get("summary") || docs.get("value") || docs.get("remarks") || "";
  const [first = "", ...paragraphs] = (text.split("```", 1)[0] as string).trim().split("\n");
  let summary = first;
  for (const paragraph of paragraphs) {
    if (summary.length + paragraph.length > ceilings.apiSummary) return `${summary} …`;
    summary += ` ${paragraph}`;
  }
  return summary || undefined;
}

function noticeOf({ obsolete }: Declaration): string | undefined {
  return obsolete === undefined ? undefined : obsolete ? `Obsolete: ${obsolete}` : "Obsolete.";
}
