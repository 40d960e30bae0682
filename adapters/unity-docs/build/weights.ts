import type { Field } from "../../../runtime/text/bm25f.js";
import type { Page, PageKind } from "../page.js";

export type FieldName = "title" | "summary" | "headings" | "body" | "links";

export const FIELDS: Record<FieldName, Field & { usualLength: number }> = {
  title: { weight: 5, lengthBias: 0.5, usualLength: 6 },
  summary: { weight: 2, lengthBias: 0.5, usualLength: 20 },
  headings: { weight: 1.5, lengthBias: 0.5, usualLength: 20 },
  body: { weight: 1, lengthBias: 0.5, usualLength: 300 },
  links: { weight: 1, lengthBias: 0.7, usualLength: 20 },
};

export const HALFWAY = 2;

export function fieldTexts(page: Page): [FieldName, string[]][] {
  const sections = page.sections.filter(({ borrowed }) => !borrowed);
  return [
    ["title", [page.title]],
    ["summary", [page.symbols?.[0]?.summary ?? sections[0]?.text.slice(0, 300) ?? ""]],
    ["headings", sections.map(({ headingPath }) => headingPath)],
    ["body", sections.map(({ text }) => text)],
  ];
}

export interface Standing {
  id: string;
  kind?: PageKind;
  obsolete?: boolean;
  characters: number;
  manualLinks: number;
  otherLinks: number;
}

export function priorOf(page: Standing, _all: ReadonlyMap<string, Standing>): number {
  return Math.min(255, (128 + 8 * Math.log1p(page.manualLinks + page.otherLinks)) * (page.obsolete ? 0.8 : 1));
}
