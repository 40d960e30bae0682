import { countUpTo, lineStartsOf } from "../outline/lines.js";
import { type Context, canOutline, type Outline, outlineOf } from "../outline/outline.js";

/** What a place is part of, which decides whether a word without quotes is a literal there. */
export type Surroundings = Context | "configuration" | "prose";

const SHELL = /\.(?:(?:ba|z|k)?sh(?:rc)?|bats)$/i;
const PROSE = /^$|\.(?:md|markdown|mdx|rst|adoc|txt|html?)$/i;
const SOURCE_WITHOUT_OUTLINE =
  /\.(?:dart|groovy|gradle|astro|p[lm]|ps[md]?1|r|mm?|hs|fs|vb|zig|jl|clj|erl|tf|hcl|sql|proto|graphql|shader|hlsl)$|Jenkinsfile$/i;

/** A file of an unknown kind counts as configuration, where the screen is strictest. */
export function surroundingsIn(path: string, text: string): (offset: number) => Surroundings {
  if (PROSE.test(path)) return () => "prose";
  if (SOURCE_WITHOUT_OUTLINE.test(path)) return (offset) => (isQuotedOnItsLine(text, offset) ? "string" : "code");
  if (SHELL.test(path) || !canOutline(path)) return () => "configuration";
  // Few files need to be asked, so the outline is made on demand.
  let source: { outline: Outline | undefined; lineStarts: Int32Array } | undefined;
  return (offset) => {
    source ??= { outline: outlineOf(path, text), lineStarts: lineStartsOf(text) };
    const line = countUpTo(source.lineStarts, offset);
    return source.outline?.contextAt(line, offset - (source.lineStarts[line - 1] as number)) ?? "configuration";
  };
}

function isQuotedOnItsLine(text: string, offset: number): boolean {
  const before = text.slice(text.lastIndexOf("\n", offset) + 1, offset);
  return /["']/.test(before.replace(/"[^"]*"|'[^']*'/g, ""));
}
