import { DECLARATION, ownerPageId, type Page } from "../page.js";
import { PRIOR_UNIT } from "../store/format.js";
import { ownerNameOf } from "../symbols/stored-name.js";

/** Each is added to the logarithm of a page's prior. Counts and lengths enter by their own logarithms. */
const EFFECT = {
  guide: 0.12,
  linksToGuide: 0.03,
  linksToSymbol: 0.045,
  linksToType: 0.025,
  length: 0.025,
  example: 0.05,
  /** Obsolete or experimental. */
  discouraged: -0.25,
  module: -0.3,
  /** A type below a root namespace or inside another type is more specialised. */
  nestedType: -0.08,
  editorType: -0.08,
  packageType: -0.1,
  undocumented: -0.15,
  /** A table of contents has the words of every page. */
  contents: -0.3,
};
const CONTENTS = /\/(?:TableOfContents|toc|SUMMARY)$/;
/** In characters. Past `ample`, a longer API page is no better documented. */
const LENGTH = { usual: 650, ample: 6000 };
/** The page at this share of the way up has a prior of 1, so that docsets with and without links can be compared. */
const REFERENCE_RANK = 0.9;

/** Sums of `EFFECT`. */
interface Effects {
  /** From the page alone. */
  own: number;
  /** What an API page passes on to its members. A guide has none. */
  asType?: number;
}

/** How likely each page is to be wanted, whatever the query: from links to it, its length and its place. */
export class Priors {
  readonly #pages = new Map<string, Effects>();
  readonly #inboundLinks = new Map<string, number>();

  add(page: Page): void {
    this.#pages.set(page.id, effectsOf(page));
    for (const { pageId } of page.links ?? []) {
      this.#inboundLinks.set(pageId, (this.#inboundLinks.get(pageId) ?? 0) + 1);
    }
  }

  column(): Uint8Array {
    const links = (id: string): number => Math.log1p(this.#inboundLinks.get(id) ?? 0);
    const logarithms = Float64Array.from(this.#pages, ([id, { own, asType }]) => {
      if (asType === undefined) return own + EFFECT.linksToGuide * links(id);
      const type = this.#pages.has(ownerPageId(id)) ? ownerPageId(id) : id;
      const ofType = (this.#pages.get(type)?.asType ?? 0) + EFFECT.linksToType * links(type);
      return own + EFFECT.linksToSymbol * links(id) + ofType;
    });
    const reference = logarithms.toSorted()[Math.floor(logarithms.length * REFERENCE_RANK)] ?? 0;
    return Uint8Array.from(logarithms, (value) => Math.min(255, Math.ceil(PRIOR_UNIT * Math.exp(value - reference))));
  }
}

function effectsOf(page: Page): Effects {
  if (page.scope) return apiEffects(page);
  const [type] = page.symbols ?? [];
  if (!type) return { own: CONTENTS.test(page.id) ? EFFECT.contents : EFFECT.guide };
  // A package's type has all its members on its page. Many types are public only so that its other assemblies see them.
  const isNested = type.namespace !== undefined && ownerNameOf(type.fullName) !== type.namespace;
  const placement = (isNested ? EFFECT.nestedType : 0) + (type.fullName.includes("Editor.") ? EFFECT.editorType : 0);
  return { own: apiEffects(page).own + placement + EFFECT.packageType + (type.summary ? 0 : EFFECT.undocumented) };
}

function apiEffects({ id, kind, obsolete, scope, sections, symbols }: Page): Effects {
  const length = sections.reduce((sum, { text, borrowed }) => sum + (borrowed ? 0 : text.length), 0);
  const hasExample = sections.some(({ headingPath, text }) => headingPath !== DECLARATION && text.includes("```", 1));
  return {
    own:
      EFFECT.length * Math.log(Math.min(length + 1, LENGTH.ample) / LENGTH.usual) +
      (hasExample ? EFFECT.example : 0) +
      (obsolete || symbols?.[0]?.notice ? EFFECT.discouraged : 0) +
      (kind === "module" ? EFFECT.module : 0),
    asType: (id.includes(".") ? EFFECT.nestedType : 0) + (scope?.root === "UnityEditor" ? EFFECT.editorType : 0),
  };
}
