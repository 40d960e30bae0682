import { ceilings } from "../../../../../generated/unity-docs/ceilings.js";
import { withLineFeeds } from "../../white-space.js";
import type { SampleReader } from "../doc-comment.js";
import { type Condition, canHold, configurationFor } from "./conditions.js";
import { declarationsIn, type TypePart } from "./declarations.js";
import { firstError, type Parse } from "./parser.js";
import { Skeleton } from "./skeleton.js";

export interface FileDeclarations {
  parts: TypePart[];
  /** Why some of its declarations may be missing. */
  problem?: string;
}

/** Reads a file once with every symbol defined, and again for the branches of `#if` that this left out. */
export function readDeclarations(text: string, parse: Parse, readSample: SampleReader): FileDeclarations {
  const source = withLineFeeds(text);
  const file: FileDeclarations = { parts: [] };
  if (!/\b(?:public|protected|partial)\b/.test(source)) return file;
  const settled = new Set<number>();
  const unread = new Map<number, Condition[]>();
  for (let pass = 0; pass < ceilings.configurations; pass++) {
    const skeleton = new Skeleton(source, configurationFor([...unread.values()]));
    parse(skeleton.code, (root) => {
      file.parts = file.parts.concat(declarationsIn(root, skeleton, readSample));
      const error = firstError(root);
      if (error) file.problem ??= `Line ${skeleton.lineAt(error.startIndex)} is not valid C#.`;
    });
    for (const place of skeleton.taken) {
      settled.add(place);
      unread.delete(place);
    }
    for (const [place, conditions] of skeleton.skipped) {
      if (!settled.has(place) && canHold(conditions)) unread.set(place, conditions);
      settled.add(place);
    }
    if (unread.size === 0) return file;
  }
  file.problem ??= `Its #if branches need over ${ceilings.configurations} readings.`;
  return file;
}
