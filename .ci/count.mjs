// Sums the lines that reporter.cjs and run wrote. A test counts once however often it ran, and as failed if it ever did.
import { readFileSync } from "node:fs";

const failedByTest = new Map();
for (const line of readFileSync(process.argv[2], "utf8").trimEnd().split("\n")) {
  const [, outcome, test] = /^(\w+)\t(.*)/s.exec(line);
  failedByTest.set(test, failedByTest.get(test) || outcome === "failed");
}

function summary(prefix) {
  const outcomes = [...failedByTest].filter(([test]) => test.startsWith(prefix));
  const failed = outcomes.filter(([, hasFailed]) => hasFailed).length;
  return { passed: outcomes.length - failed, failed };
}

for (const kind of ["written tests", "generated tests", "other checks"]) {
  const { passed, failed } = summary(kind);
  console.log(`${kind}: ${passed} of ${passed + failed}`);
}
const { passed, failed } = summary("");
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
