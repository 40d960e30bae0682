import type { QueryArgument } from "../../../generated/discovery/types.js";
import { compilePattern, type Pattern } from "../../ripgrep/patterns.js";
import { DiscoveryFailure } from "./failure.js";

export function compileQueries(queries: readonly QueryArgument[], wholeWords = false): Pattern[] {
  const patterns = queries.map((query, index) =>
    compilePattern(
      { ...query, mode: query.mode ?? "literal", id: query.id?.replaceAll(/[^\w.-]+/g, "-") ?? `q${index + 1}` },
      wholeWords,
    ),
  );
  const ids = patterns.map(({ query }) => query.id);
  const repeated = ids.find((id, index) => ids.indexOf(id) !== index);
  if (repeated) {
    throw new DiscoveryFailure("execution_failed", `Two queries have the id "${repeated}". Give each a unique one.`);
  }
  return patterns;
}
