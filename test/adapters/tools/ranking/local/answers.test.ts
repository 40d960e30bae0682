import { readFileSync } from "node:fs";
import { expect } from "chai";
import { ceilings } from "#generated/ranking/ceilings.js";
import { workspaceWith } from "../../../../support/workspace.js";
import { inWorkspace, rankOnce } from "./support.js";

const answerTo = (root: string, args: object) =>
  inWorkspace(root, (client) => client.answer("ask_system1_files", args));
const noise = (seed: number) =>
  Buffer.from(Array.from({ length: 60 }, (_, at) => Math.imul(at + seed, 2654435761) >>> 13)).toString("base64");

describe("ranking for an issue", () => {
  const root = workspaceWith({
    "go.mod": "module github.com/cli/cli\nrequire github.com/spf13/cobra v1.8.0",
    "pnpm-lock.yaml": [1, 2, 3].map((seed) => `integrity: sha512-${noise(seed)}`).join("\n"),
    "pkg/cmd/workflow/shared/shared.go": `package shared\n\nfunc ListWorkflows() {\n}\n\nfunc FindWorkflow(name string) {\n${"\tstep()\n".repeat(140)}}\n`,
    "pkg/cmd/workflow/view/view.go": "package view\n\nfunc runView() {\n\tshared.FindWorkflow(name)\n}\n",
    "pkg/cmd/run/shared/shared.go": "package shared\n\nfunc FindRun() {\n}\n",
    "src/cacheprovider.py": "def store(key):\n    pass\n",
    "src/fixtures.py":
      "class Request:\n    def teardown(self):\n        for finalizer in self.finalizers:\n            finalizer()\n",
    "src/suspense.ts": "export function resolveSuspense(branch) {\n  return branch;\n}\n",
    "testing/test_fixtures.py": "def test_teardown(request):\n    request.teardown()\n    assert finalizer.called\n",
    "logo.png": Buffer.from("89504e470d0a1a0a00", "hex"),
  });

  it("counts encoded data for nothing", async () => {
    const { rows } = await rankOnce(root, `Suspense hangs\nhttps://play.example.com/#${noise(1)}\n${noise(2)}`);
    expect(rows.filter((row) => row.relevance).map((row) => row.path)).to.deep.equal(["src/suspense.ts"]);
  });

  it("puts tests first only for a task about tests", async () => {
    const example = "\n```\ndef test_teardown(request):\n    request.teardown()\n```";
    expect((await rankOnce(root, `A finalizer runs twice at teardown${example}`)).rows[0].path).to.equal(
      "src/fixtures.py",
    );
    expect((await rankOnce(root, `Fix the flaky teardown test${example}`)).rows[0].role).to.equal("test");
  });

  it("leads with the function of a stack trace's top frame", async () => {
    const task = `panic: runtime error: invalid memory address
goroutine 1 [running]:
github.com/cli/cli/v2/pkg/cmd/workflow/shared.FindWorkflow({0x0})
\tgithub.com/cli/cli/v2/pkg/cmd/workflow/shared/shared.go:139 +0x1c4
github.com/cli/cli/v2/pkg/cmd/workflow/view.runView(0xc0)
\tgithub.com/cli/cli/v2/pkg/cmd/workflow/view/view.go:4 +0x2a
github.com/spf13/cobra.(*Command).execute(0xc1)
\tgithub.com/spf13/cobra@v1.8.0/command.go:983 +0xabc`;
    const { dto, report } = await answerTo(root, { task });
    const path = "pkg/cmd/workflow/shared/shared.go";
    expect(dto.rows[0].path).to.equal(path);
    expect(dto.spans[0]).to.include({ path, name: "FindWorkflow", start: 6, end: 147 });
    expect(report.split("\n")[1]).to.equal(`${path}:6-147 FindWorkflow (innermost frame)`);
  });

  it("finds a misspelt name, and shows the right spelling", async () => {
    expect((await rankOnce(root, "cacheprovder")).rows[0]).to.deep.include({
      path: "src/cacheprovider.py",
      matched: ["cacheprovider"],
    });
    expect((await rankOnce(root, "finalzier")).rows[0].path).to.equal("src/fixtures.py");
  });

  it("ranks the whole workspace for a task alone, and calls that complete despite an image", async () => {
    const { dto, report } = await answerTo(root, { task: "teardown" });
    expect(dto).to.deep.include({ status: "complete", total: 10, unscoredBy: { binary: 1 } });
    expect(report).not.to.include("partial");
  });

  it("cuts a task that is too long, after its encoded data, and says so", async () => {
    const task = `It hangs\n${noise(1).repeat(500)}\nsuspense ${"so ".repeat(ceilings.task)} teardown`;
    const { dto, report } = await answerTo(root, { task });
    expect(dto.taskCut).to.equal(true);
    expect(dto.rows.filter((row) => row.relevance).map((row) => row.path)).to.deep.equal(["src/suspense.ts"]);
    expect(report).to.include("The task was too long");
  });

  it("says how many files lie below a shallow folder, with a hint that ranks them", async () => {
    const args = { task: "FindWorkflow", directories: ["pkg"] };
    const hint = /Left out: 3 files in subfolders; for those, add (\w+): (\w+)\./.exec(
      (await answerTo(root, args)).report,
    );
    expect((await answerTo(root, { ...args, [hint[1]]: JSON.parse(hint[2]) })).dto.total).to.equal(3);
  });
});

describe("the report of a large ranking", () => {
  const path = (index: number) => `src/main/java/com/example/shop/billing/invoices/RoundingOfTaxStrategy${index}.java`;
  const text = "class RoundingOfTaxStrategy {\n  void roundTheTaxOfEachInvoiceLine() {}\n}\n";
  const root = workspaceWith(
    Object.fromEntries(Array.from({ length: ceilings.maxCandidates + 5 }, (_, index) => [path(index), text])),
  );

  it("stays within its ceiling, leads with spans, and names a page that has the rest", async () => {
    await inWorkspace(root, async (client) => {
      const { dto, report } = await client.answer("ask_system1_files", { task: "round the tax of each invoice line" });
      expect(report.length).to.be.at.most(ceilings.localReport);
      expect(report).to.match(
        /^1029 files ranked by word match\. Read first:\n\S+:2-2 RoundingOfTaxStrategy\.roundThe/,
      );
      expect(dto).to.include({ status: "complete", beyondCap: 5, remaining: "unknown" });
      expect(dto.spans).to.have.length(ceilings.spans);
      const page = JSON.parse(readFileSync(/ are in (\S+)/.exec(report)[1], "utf8"));
      expect(page.rows).to.deep.equal(dto.rows);
    });
  });

  it("takes one short line for a miss", async () => {
    const { report } = await answerTo(root, { task: "zebra" });
    expect(report).to.include("no word of the task occurs").and.have.length.at.most(200);
  });
});
