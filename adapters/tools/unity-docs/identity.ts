import { ceilings } from "../../../generated/unity-docs/ceilings.js";
import { DocsFailure } from "./failure.js";

export function docsetId(given: string): string {
  const id = given
    .toLowerCase()
    .split(/[^a-z0-9_.-]+/)
    .filter(Boolean)
    .join("-");
  // An id also names its default folder, so dots alone will not do.
  if (/[a-z0-9]/.test(id) && id.length <= ceilings.name) return id;
  const rule = `Give one with a letter from a to z or a digit, and at most ${ceilings.name} characters.`;
  throw new DocsFailure("invalid_identity", `"${given.slice(0, ceilings.name)}" makes no docset id. ${rule}`);
}

export function coreDocsetId(version: string): string {
  return docsetId(`unity-${version}`);
}

/** Names a page by its place in a list and a label: `001-getting-started`. */
export function numberedName(index: number, digits: number, label: string): string {
  const words =
    label
      .toLowerCase()
      .slice(0, ceilings.name)
      .match(/[\p{L}\p{N}_.]+/gu) ?? [];
  return [String(index + 1).padStart(digits, "0"), ...words].join("-");
}
