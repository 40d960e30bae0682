// Mocha's dots, and a line for each result in the file that SOFFIT_TEST_RESULTS names, for count.mjs.
const { appendFileSync } = require("node:fs");
const { relative } = require("node:path");
const { Dot } = require("mocha").reporters;

// Taken out of the environment, so that a test which runs Mocha itself adds nothing to the file.
const results = process.env.SOFFIT_TEST_RESULTS;
delete process.env.SOFFIT_TEST_RESULTS;

module.exports = class extends Dot {
  constructor(runner, options) {
    super(runner, options);
    if (!results) return;
    const timesSeen = new Map();
    const record = (outcome) => (test) => {
      const file = relative(".", test.file ?? ".");
      const name = JSON.stringify([file, test.fullTitle()]);
      timesSeen.set(name, (timesSeen.get(name) ?? 0) + 1);
      const kind = file.startsWith("generated") ? "generated tests" : "written tests";
      appendFileSync(results, `${outcome}\t${kind}\t${name} ${timesSeen.get(name)}\n`);
    };
    runner.on("pass", record("passed")).on("fail", record("failed"));
  }
};
