import { explainEnvironmentError } from "../../../runtime/system/environment-error.js";
import type { Session } from "../../../runtime/system/session.js";
import { DocsFailure } from "./failure.js";
import { selectDocsets } from "./selection/select.js";
import { consultAll } from "./operations/consult.js";
import { describeGaps } from "./operations/coverage.js";
import { queriedIds } from "./operations/wording.js";

/** Whether a look-up from the working directory would be answered, and by what; if not, the remedy. */
export async function docsReadiness(session: Session): Promise<{ ready: boolean; detail: string }> {
  try {
    const { coverage } = await consultAll({ session }, selectDocsets(session, {}), () => true);
    return { ready: true, detail: [queriedIds(coverage), ...describeGaps(coverage)].join("; ") };
  } catch (error) {
    const detail = error instanceof DocsFailure ? error.message : explainEnvironmentError(error);
    if (detail) return { ready: false, detail };
    throw error;
  }
}
