import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** A public member and the first words of its summary, for each overload that has one. */
export type DocumentedMembers = Map<string, string[]>;

const LEFT_OUT = /(?:^|[\\/])(?:\.[^\\/]*|[^\\/]*(?:~|Tests?|Samples?|Examples?))[\\/]/;
const TYPE = /^((?:[a-z]+ +)*?)(class|struct|interface|enum) +(\w+)/;
const WORDS_COMPARED = 5;

/**
 * Reads C# a line at a time, and goes by indentation. It shares nothing with the product's reader, so that the count
 * of what there is to find does not come from the code that is measured.
 */
export function documentedMembers(root: string): DocumentedMembers {
  const members: DocumentedMembers = new Map();
  for (const file of readdirSync(root, { recursive: true }) as string[]) {
    if (!file.endsWith(".cs") || LEFT_OUT.test(file)) continue;
    for (const [name, words] of membersIn(readFileSync(join(root, file), "utf8"))) {
      members.set(name, [...(members.get(name) ?? []), words]);
    }
  }
  return members;
}

/** Letters and digits alone, so that markup and spacing do not count. */
export function plain(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();
}

function* membersIn(text: string): Generator<[string, string]> {
  let types: { name: string; indent: number; isPublic: boolean; allPublic: boolean }[] = [];
  let comment = "";
  for (const raw of text.replace(/^\s*\/\*[^]*?\*\//gm, "").split(/\r\n?|\n/)) {
    const line = raw.trim().replace(/^(?:\[.*?\]\s*)+/, "");
    if (line.startsWith("///")) comment += ` ${line.slice(3)}`;
    if (!line || /^(?:\/\/|#|[{[])/.test(line)) continue;
    const indent = raw.replaceAll("\t", "    ").search(/\S/);
    types = types.filter((type) => type.indent < indent);
    const owner = types.at(-1);
    const isPublic =
      (owner?.isPublic ?? true) &&
      (/^(?:[a-z]+ +)*public /.test(line) || Boolean(owner?.allPublic && !/^(?:internal|private) /.test(line)));
    const [, , keyword, typeName] = TYPE.exec(line) ?? [];
    if (typeName)
      types.push({ name: typeName, indent, isPublic, allPublic: keyword === "enum" || keyword === "interface" });
    const [name, words] = [typeName ?? memberName(line), firstWords(comment)];
    if (owner && isPublic && name && words) yield [`${owner.name}.${name}`, words];
    comment = "";
  }
}

function memberName(line: string): string | undefined {
  if (/ this\s*\[/.test(line)) return "this[]";
  const operator = /\boperator\s*([^(]+?)\s*\(/.exec(line)?.[1];
  if (operator) return `operator ${operator}`;
  let head = line.replace(/\/\/.*/, "").replace(/^((?:[a-z]+ +)*)\([^)]*\)/, "$1Tuple");
  while (/<[^<>]*>/.test(head)) head = head.replace(/<[^<>]*>/g, "");
  return /(\w+)\s*(?:[({=;,]|$)/.exec(head.replace(/\[[^\]]*\]/g, ""))?.[1];
}

/** The first run of words between tags, since a reference may be written out in more than one way. */
function firstWords(comment: string): string | undefined {
  const runs = /<summary>(.*?)<\/summary>/.exec(comment)?.[1].split(/<[^>]*>|&\w+;/) ?? [];
  return runs.map((run) => plain(run.trim().split(/\s+/, WORDS_COMPARED).join(""))).find(Boolean);
}
