import { ceilings } from "../../../../../generated/unity-docs/ceilings.js";
import { DocsFailure } from "../../failure.js";

export function checkNesting(depth: number): void {
  if (depth <= ceilings.csharpNesting) return;
  throw new DocsFailure("source_too_large", `It nests over ${ceilings.csharpNesting} levels deep.`);
}
