import { unityDocsValidate } from "../../../../generated/unity-docs/operations.js";
import type { Check, DocsetChecks } from "../../../../generated/unity-docs/types.js";
import { callerName } from "../../../../runtime/call/caller-names.js";
import { defineTool } from "../../../../runtime/call/tool.js";
import { counted } from "../../../../runtime/text/wording.js";
import { lines } from "../lines.js";
import { selectDocsets } from "../selection/select.js";
import { Library } from "../store/library.js";
import { derivedQueries, failedIntegrity, runCheck } from "./checks.js";
import { consultAll } from "./consult.js";

export default defineTool(unityDocsValidate, {
  async run(args, context) {
    const { all } = await consultAll(
      context,
      selectDocsets(context.session, args).filter(({ unbuilt }) => !unbuilt),
      (store, origin, { validationQueries }) => {
        const damage = store.checkIntegrity();
        if (damage.length > 0)
          return [failedIntegrity(`Rebuild it with ${callerName("force", true)}. SQLite says: ${damage.join(" ")}`)];
        const queries = validationQueries?.length ? validationQueries : derivedQueries(store);
        const library = new Library([{ store, origin }]);
        return queries.map((query) => runCheck(library, query, args.limit));
      },
    );
    const docsets = all.map(({ source, answer }) =>
      summarise(source.docsetId, answer ?? [failedIntegrity(source.reason)]),
    );
    const checks = docsets.flatMap((docset) => docset.checks);
    const passed = checks.filter((check) => check.passed).length;
    return { passed, total: checks.length, failed: checks.length - passed, docsets, omissions: { rows: 0, fields: 0 } };
  },

  report({ passed, total, docsets, omissions }) {
    return lines(
      `${passed} of ${counted(total, "check")} passed.`,
      docsets.map(describeDocset),
      omissions.rows && `${counted(omissions.rows, "check")} did not fit in this answer.`,
    );
  },
});

function summarise(docsetId: string, checks: Check[]): DocsetChecks {
  return {
    docsetId,
    intact: checks[0]?.kind !== "integrity",
    checkCount: checks.length,
    passed: checks.length > 0 ? checks.every((check) => check.passed) : null,
    checks,
  };
}

function describeDocset({ docsetId, intact, passed, checkCount, checks }: DocsetChecks): string {
  if (!intact) return `${docsetId}: ${checks[0]?.problem ?? "damaged"}`;
  return lines(
    `${docsetId}: intact, ${counted(checkCount, "check")}${passed === false ? ", some failed" : ""}`,
    checks.map((check) => !check.passed && `  ${check.kind} "${check.query}": ${check.problem}`),
  );
}
