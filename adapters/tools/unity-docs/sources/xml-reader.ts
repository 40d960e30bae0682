import { parseXml, type XmlElement, XmlError } from "@rgrove/parse-xml";
import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
import { decodeText } from "../../../../runtime/text/decode.js";
import { DocsFailure } from "../failure.js";
import { readSource } from "../files.js";
import type { Page, PageSymbol, SymbolKind } from "../page.js";
import { childrenNamed, commentText, referenceOf } from "./xml-comment.js";
import { type MemberId, parseMemberId, typeParameters, withoutArity } from "./xml-names.js";

interface Member extends MemberId {
  comment: XmlElement;
}

/** Each tag that is shown, in order, and what goes before its text. */
const LABELS = {
  summary: "",
  remarks: "",
  typeparam: "- ",
  param: "- ",
  value: "Value: ",
  returns: "Returns: ",
  exception: "Throws ",
  example: "Example:\n",
  seealso: "See also ",
};
const KINDS: Record<string, SymbolKind> = { T: "type", M: "method", P: "property", F: "field", E: "event" };

/** A page for each type in a C# compiler's XML documentation file. */
export default function readXmlDocs(path: string): Page[] {
  const text = decodeText(readSource(path, ceilings.xmlFile));
  try {
    const { root } = parseXml(text.trimStart(), { ignoreUndefinedEntities: true });
    const members = (root ? childrenNamed(root, "members") : []).flatMap((list) => childrenNamed(list, "member"));
    if (members.length > 0) return [...byType(members)].map(([type, own]) => typePage(type, own));
  } catch (error) {
    // The parser recurses too, so a file that is far too deep ends as a stack overflow.
    if (error instanceof RangeError) {
      throw new DocsFailure(
        "source_too_large",
        `${path} nests over ${ceilings.markupNesting} levels deep. Flatten it.`,
      );
    }
    if (!(error instanceof XmlError)) throw error;
    throw new DocsFailure(
      "source_invalid",
      `${path} is not well-formed XML: ${error.message.split("\n")[0]}. Mend it.`,
    );
  }
  throw new DocsFailure("source_invalid", `${path} has no <members>. Give the .xml file that lies beside the .dll.`);
}

function byType(comments: XmlElement[]): Map<string, Member[]> {
  const types = new Map<string, Member[]>();
  for (const comment of comments) {
    const id = parseMemberId(comment.attributes.name ?? "");
    if (!id || !KINDS[id.prefix]) continue;
    const type = id.prefix === "T" ? id.path : id.owner;
    if (!types.has(type)) types.set(type, []);
    types.get(type)?.push({ ...id, comment });
  }
  return types;
}

function typePage(type: string, all: Member[]): Page {
  const own = all.find(({ prefix }) => prefix === "T");
  const generics = typeParameters(type, own ? namesOf(own, "typeparam") : []);
  const title = generic(withoutArity(type), generics);
  const texts = new Map([["Overview", [(own && describe(own)) || `The type ${title}.`]]]);
  const symbols: PageSymbol[] = [{ fullName: type, kind: "type", summary: own && summaryOf(own) }];

  for (const member of all.filter(({ prefix }) => prefix !== "T")) {
    const kind = kindOf(member);
    const name = withoutArity(kind === "constructor" ? type.slice(type.lastIndexOf(".") + 1) : member.name);
    const signature = signatureOf(member, name, generics);
    const heading = `${kind[0]?.toUpperCase()}${kind.slice(1)} ${name}`;
    if (!texts.has(heading)) texts.set(heading, []);
    const description = describe(member);
    // The heading already says all that a field's signature does.
    texts
      .get(heading)
      ?.push(signature === name && description ? description : `\`${signature}\`\n${description}`.trim());
    symbols.push({ fullName: member.path, kind, signature, summary: summaryOf(member) });
  }
  const sections = [...texts].map(([headingPath, overloads]) => ({ headingPath, text: overloads.join("\n\n") }));
  return { id: `Package/api/${type.toLowerCase().replaceAll("`", "-")}`, title, kind: "api_page", sections, symbols };
}

function kindOf({ prefix, name, parameterTypes }: Member): SymbolKind {
  if (name === "#ctor" || name === "#cctor") return "constructor";
  if (name.startsWith("op_")) return "operator";
  return prefix === "P" && parameterTypes.length > 0 ? "indexer" : (KINDS[prefix] ?? "member");
}

/** The file has no return types or modifiers, so neither has this. */
function signatureOf(member: Member, name: string, typeGenerics: string[]): string {
  const generics = typeParameters(member.name, namesOf(member, "typeparam"));
  const names = parameterNames(member);
  const parameters = member.parameterTypes.map((type, index) => {
    const written = type.replace(/(`{1,2})(\d+)/g, (_, marks: string, place: string) => {
      return (marks.length === 2 ? generics : typeGenerics)[Number(place)] ?? "T";
    });
    return [index === 0 && isExtension(member) && "this", written, names[index]].filter(Boolean).join(" ");
  });
  if (member.prefix === "M") return `${generic(name, generics)}(${parameters.join(", ")})`;
  return parameters.length > 0 ? `this[${parameters.join(", ")}]` : name;
}

/** The file does not mark extension methods, but by convention the name of their class does. */
function isExtension({ prefix, owner, name }: Member): boolean {
  return prefix === "M" && /Extensions?$/.test(owner) && !name.startsWith("#");
}

/** Authors often leave out an extension method's first parameter. With any other missing, no name's place is sure. */
function parameterNames(member: Member): string[] {
  const documented = namesOf(member, "param");
  const missing = member.parameterTypes.length - documented.length;
  if (missing === 0) return documented;
  return missing === 1 && isExtension(member) ? ["", ...documented] : [];
}

function describe({ comment }: Member): string {
  const lines = Object.entries(LABELS).flatMap(([tag, label]) =>
    childrenNamed(comment, tag).flatMap((part) => {
      const said = [referenceOf(part), commentText(part)].filter(Boolean).join(": ");
      return said ? [label + said] : [];
    }),
  );
  return lines.join("\n");
}

function summaryOf({ comment }: Member): string | undefined {
  return childrenNamed(comment, "summary").map(commentText)[0]?.split("\n")[0];
}

function namesOf({ comment }: Member, tag: "param" | "typeparam"): string[] {
  return childrenNamed(comment, tag).flatMap(({ attributes }) => attributes.name ?? []);
}

function generic(name: string, parameters: string[]): string {
  return parameters.length > 0 ? `${name}<${parameters.join(", ")}>` : name;
}
