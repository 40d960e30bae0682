import type { Row, UnscoredCause, UnscoredReason } from "../../../../generated/ranking/types.js";

/** The service's answers about one file. */
export type Evaluation = Pick<Row, "role" | "uncertainty" | "roleUncertainty" | "answers"> & { relevance: number };

/** Why a file has no evaluation. */
export interface Unscored {
  reason: UnscoredReason;
  cause?: UnscoredCause;
}

/** The hash of a denied file stays out: it would confirm a guess at a short secret. */
export function unscored({ path, hash }: Row, why: Unscored): Row {
  return { path, status: "unscored", ...(hash && why.reason !== "denied" && { hash }), ...why };
}
