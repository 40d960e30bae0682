import { DECLARATION } from "../page.js";
import { headingLevel } from "./markdown.js";
import { type Element, element, findAll, hasClass, takeText } from "./tree.js";
import { takeTooltips } from "./unity-warnings.js";

export interface Overload {
  declaration: string;
  obsolete: boolean;
}

/** Before tooltips, Unity marked an overload with this word alone. */
const OBSOLETE_MARK = /^Obsolete (?=public|protected|static)/;

/** Turns each group of overloads into a code block under one heading, followed by its notices of obsolescence. */
export function rewriteSignatures(content: Element): Overload[] {
  return findAll(content, (element) => hasClass(element, "signature") || isOverload(element)).flatMap((group) => {
    for (const heading of findAll(group, (element) => headingLevel(element) > 0)) heading.children = [];
    const notices = new Set<string>();
    const overloads = (isOverload(group) ? [group] : findAll(group, isOverload)).flatMap((overload) => {
      const tooltips = takeTooltips(overload);
      for (const tooltip of tooltips) notices.add(tooltip);
      const text = takeText(overload);
      const declaration = text
        .replace(OBSOLETE_MARK, "")
        .replace(/ ?;$/, "")
        .replace(/(?<=\w) \(/, "(");
      return declaration ? [{ declaration, obsolete: tooltips.length > 0 || OBSOLETE_MARK.test(text) }] : [];
    });
    group.children.unshift(...Array.from(notices, (notice) => element("p", [notice])));
    // Where a notice follows the block, it applies to all of it unless some overloads are marked.
    const lines = declarations(overloads, notices.size > 0).map((line) => `${line};`);
    const code = element("pre", [lines.join("\n")], { class: "lang-csharp" });
    if (overloads.length > 0) group.children.unshift(element("h2", [DECLARATION]), code);
    return overloads;
  });
}

/** Obsolete overloads come last and are marked, unless all are obsolete and that is `saidElsewhere`. */
export function declarations(overloads: Overload[], saidElsewhere: boolean): string[] {
  const mark = saidElsewhere && overloads.every(({ obsolete }) => obsolete) ? "" : "[Obsolete] ";
  return overloads
    .toSorted((a, b) => Number(a.obsolete) - Number(b.obsolete))
    .map(({ declaration, obsolete }) => (obsolete ? mark + declaration : declaration));
}

function isOverload(element: Element): boolean {
  return hasClass(element, "signature-CS");
}
