import { ownerPageId, type Page, type PageSymbol, type SymbolKind } from "../page.js";
import type { SymbolDetails } from "../store/format.js";
import { keyOf } from "../symbols/name.js";
import { segmentsOf } from "../symbols/stored-name.js";

interface Entry extends Pick<PageSymbol, "fullName" | "kind"> {
  pageId: string;
  page: number;
  position: number;
}

type SymbolRow = [key: string, ownerKey: string, fullName: string, kind: string, page: number, position: number];

/** Holds symbols until every page is read, since a member's namespace and kind may be on a page that comes later. */
export class SymbolTable {
  readonly #entries: Entry[] = [];
  readonly #enums = new Set<string>();
  readonly #roots = new Map<string, string>();
  readonly #listedRoots = new Map<string, string>();
  readonly #listedKinds = new Map<string, SymbolKind>();

  /** Returns what the page's body keeps of each symbol. */
  add(number: number, page: Page): SymbolDetails[] {
    const { root, lists = [] } = page.scope ?? {};
    if (root !== undefined) this.#roots.set(page.id, root);
    if (page.kind === "enum") this.#enums.add(page.id);
    for (const { pageId, kind } of lists) {
      if (kind) this.#listedKinds.set(pageId, kind);
      if (page.kind === "module" && root) this.#listedRoots.set(pageId, root);
    }
    return mergeOverloads(page.symbols ?? []).map(({ fullName, kind, ...details }, position) => {
      this.#entries.push({ fullName, kind, pageId: page.id, page: number, position });
      return details;
    });
  }

  *rows(): Generator<SymbolRow> {
    for (const entry of this.#entries) {
      const kind = entry.kind === "member" ? this.#memberKind(entry.pageId) : entry.kind;
      const root = kind === "module" ? "" : this.#rootOf(entry.pageId);
      const fullName = root ? `${root}.${entry.fullName}` : entry.fullName;
      const segments = segmentsOf(entry);
      yield [keyOf(segments.at(-1)), keyOf(segments.at(-2)), fullName, kind, entry.page, entry.position];
    }
  }

  #memberKind(pageId: string): SymbolKind {
    return this.#enums.has(ownerPageId(pageId)) ? "enum_value" : (this.#listedKinds.get(pageId) ?? "member");
  }

  /** What the page or the nearest of its owners says, else the module that lists one of them. */
  #rootOf(pageId: string): string | undefined {
    let listed: string | undefined;
    for (let id = pageId; id; id = ownerPageId(id)) {
      const stated = this.#roots.get(id);
      if (stated !== undefined) return stated;
      listed ??= this.#listedRoots.get(id);
    }
    return pageId.includes("/Unity.") ? undefined : listed;
  }
}

function mergeOverloads(symbols: PageSymbol[]): PageSymbol[] {
  const merged = new Map<string, PageSymbol>();
  for (const symbol of symbols) {
    const first = merged.get(symbol.fullName);
    const signature = [first?.signature, symbol.signature].filter(Boolean).join("\n") || undefined;
    merged.set(symbol.fullName, { ...symbol, summary: first?.summary ?? symbol.summary, signature });
  }
  return [...merged.values()];
}
