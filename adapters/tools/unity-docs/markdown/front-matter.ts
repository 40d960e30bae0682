import { parseDocument } from "yaml";
import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import { collapse } from "../white-space.js";

const YAML_BLOCK = /^\n*---[ \t]*\n((?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)/;
const TOML_BLOCK = /^\n*\+\+\+[ \t]*\n((?:.*\n)*?)\+\+\+[ \t]*(?:\n|$)/;
const YAML_KEY = /^(?:"[^"]*"|'[^']*'|[\p{L}\p{N}_$@][^:]*):(?:\s|$)|^[\w.-]+:/u;
/** A comment, or a line that continues the entry above it. */
const YAML_OTHER = /^(?:[\s#\]}]|- |$)/;
const YAML_TITLE = /^["']?title["']?[ \t]*:(.*(?:\n[ \t].*)*)/im;
const TOML_TITLE = /^title[ \t]*=(.*)/im;

/** A page's text after its YAML or TOML front matter, and the title that this gives. */
export function splitFrontMatter(text: string): { title?: string; body: string } {
  const toml = TOML_BLOCK.exec(text);
  const [block, entries = ""] = toml ?? YAML_BLOCK.exec(text) ?? [];
  if (!block || !(toml || isYamlMapping(entries))) return { body: text };
  // Below a `[table]`, a title is that table's.
  const title = toml ? TOML_TITLE.exec(entries.split(/^\[/m, 1)[0] ?? "") : YAML_TITLE.exec(entries);
  return { title: scalar(title?.[1] ?? ""), body: text.slice(block.length) };
}

/**
 * Tells front matter from prose between two horizontal rules. It goes by the shape of the lines, since sites accept
 * front matter that is not valid YAML, such as `title: Boats: a primer`.
 */
function isYamlMapping(entries: string): boolean {
  const lines = entries.split("\n").slice(0, -1);
  const first = lines.find((line) => line.trim() && !line.startsWith("#"));
  // With no entry at all, a `#` line that has a blank line beside it is a heading.
  if (first === undefined) return lines.every(Boolean) || !entries.trim();
  return YAML_KEY.test(first.trimStart()) && lines.every((line) => YAML_KEY.test(line) || YAML_OTHER.test(line));
}

/** TOML's strings on one line are YAML's too. What is not valid is taken as it stands. */
function scalar(written: string): string | undefined {
  if (written.length > ceilings.heading) return undefined;
  const document = parseDocument(`title: ${written}`, { schema: "failsafe" });
  const value = document.errors.length === 0 ? document.get("title") : undefined;
  return collapse(typeof value === "string" ? value : written) || undefined;
}
