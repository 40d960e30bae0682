import type { Row, UnscoredCause, UnscoredReason } from "../../../../generated/ranking/types.js";

/** What the service made of one file. */
export type Verdict = Pick<Row, "role" | "uncertainty" | "roleUncertainty" | "answers"> & { relevance: number };

/** Why a file has no verdict. */
export interface Miss {
  reason: UnscoredReason;
  cause?: UnscoredCause;
}

/** The hash of a denied file stays out: it would confirm a guess at a short secret. */
export function unscored({ path, hash }: Row, miss: Miss): Row {
  return { path, status: "unscored", ...(hash && miss.reason !== "denied" && { hash }), ...miss };
}
