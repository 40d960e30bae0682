import { ownerPageId, type Page } from "../page.js";
import { PRIOR_UNIT } from "../store/format.js";

/** Each is added to the logarithm of a page's prior. Counts and sizes enter by their own logarithms. */
const EFFECT = {
  guide: 0.15,
  obsolete: -0.25,
  module: -0.3,
  linksToGuide: 0.03,
  linksToSymbol: 0.055,
  linksToOwner: 0.025,
  length: 0.03,
};
/** Past this many characters, a longer page is no better documented. */
const AMPLE_LENGTH = 6000;
/** The page at this share of the way up has a prior of 1, so that docsets with and without links can be compared. */
const REFERENCE_RANK = 0.9;

/** How likely each page is to be wanted, whatever the query: from links to it, its length and its standing. */
export class Priors {
  readonly #pages: { id: string; isSymbol: boolean; own: number }[] = [];
  readonly #inboundLinks = new Map<string, number>();

  add(page: Page): void {
    const length = page.sections.reduce((sum, { text, borrowed }) => sum + (borrowed ? 0 : text.length), 0);
    const own =
      EFFECT.length * Math.log1p(Math.min(length, AMPLE_LENGTH)) +
      (page.scope ? 0 : EFFECT.guide) +
      (page.obsolete ? EFFECT.obsolete : 0) +
      (page.kind === "module" ? EFFECT.module : 0);
    this.#pages.push({ id: page.id, isSymbol: page.scope !== undefined, own });
    for (const { pageId } of page.links ?? [])
      this.#inboundLinks.set(pageId, (this.#inboundLinks.get(pageId) ?? 0) + 1);
  }

  column(): Uint8Array {
    const links = (id: string): number => Math.log1p(this.#inboundLinks.get(id) ?? 0);
    const logarithms = Float64Array.from(this.#pages, ({ id, isSymbol, own }) =>
      isSymbol
        ? own + EFFECT.linksToSymbol * links(id) + EFFECT.linksToOwner * (links(ownerPageId(id)) || links(id))
        : own + EFFECT.linksToGuide * links(id),
    );
    const reference = logarithms.toSorted()[Math.floor(logarithms.length * REFERENCE_RANK)] ?? 0;
    return Uint8Array.from(logarithms, (value) => Math.min(255, Math.ceil(PRIOR_UNIT * Math.exp(value - reference))));
  }
}
