import { join } from "node:path";
import { expect } from "chai";
import { runPiInteractively, describeWithPi, EXTENSION, runPi } from "../../../support/pi.js";
import { closeAll, KEY, numberedFiles, remoteWorkspace } from "../../../support/system1.js";
import { folderWith, PROJECT_ROOT } from "../../../support/workspace.js";

const TASK = "round the tax";
const find = (path: string) => ({ name: "find", arguments: { pattern: "*.ts", path } });

describeWithPi("remote ranking in Pi", () => {
  afterEach(closeAll);

  it("shares one cache and one budget between a parent and its child", async () => {
    const later = { "src/late/a.ts": "tax", "src/late/b.ts": "tax relevance=3", "src/late/c.ts": "other" };
    const early = { "src/early/a.ts": "relevance=2.5", "src/early/b.ts": "" };
    const { root, env, service } = await remoteWorkspace({ ...early, ...later }, { limits: { maxCallsPerSession: 4 } });
    const { calls, requests } = await runPi({
      cwd: root,
      env: { ...env, PI_OFFLINE: "1" },
      // As a setting, so that the child loads it too.
      agentDir: folderWith({ "settings.json": JSON.stringify({ extensions: [EXTENSION] }) }),
      extensions: [join(PROJECT_ROOT, "docs/examples/subagent.js")],
      tools: ["find"],
      prompts: [TASK],
      turns: [find("src/early"), { name: "subagent", arguments: { task: TASK } }, find("src"), "stop", find("src")],
    });

    expect(JSON.stringify(requests[2].messages), "the child's start").to.include("2.5 src/early/a.ts");
    expect(calls[2].modelText, "the child's find").to.include("3.0 src/late/b.ts").and.include("call_budget");
    expect(calls[1].modelText).to.equal("Done.\n");
    expect(calls[4].result.details.fileDiscovery.counts).to.include({ cached: 4, evaluated: 0, unscored: 1 });
    expect(service.paths()).to.have.members([...Object.keys(early), "src/late/a.ts", "src/late/b.ts"]);
    expect(JSON.stringify(requests)).not.to.include(KEY);
  });

  it("does not renew the budget of a resumed session", async () => {
    const { root, env, service } = await remoteWorkspace(numberedFiles(3), { limits: { maxCallsPerSession: 4 } });
    const run = { cwd: root, env, agentDir: folderWith(), tools: ["find"], prompts: [TASK], turns: [find("src")] };
    await runPi({ ...run, sessionArgs: [] });
    const { calls } = await runPi({ ...run, sessionArgs: ["--continue"] });
    expect(calls[0].result.details.fileDiscovery.unscoredBy).to.eql({ call_budget: 2 });
    expect(service.requests).to.have.length(4);
  });

  it("exports once the user confirms, and shows /d9 to the user alone", async () => {
    const workspace = await remoteWorkspace(numberedFiles(2), { approved: false });
    const prompts = ["/d9 on", TASK, "/d9 show", "/d9 clear", "/d9"];
    const { shown, toModel } = await runPiInteractively(prompts, [find("src")], { confirmed: true }, workspace);
    const [, dialog, record, , afterClearing] = shown;
    expect(dialog.message).to.include('"src"').and.include("TYPESAFE_API_KEY").and.not.include(KEY);
    expect(record.message).to.match(/^parent find: complete; 2 files;.* 2 calls, 200 tokens; \d+ ms$/);
    expect(afterClearing.message).to.include("not being recorded");
    expect(toModel).not.to.include("200 tokens");
    expect((await workspace.rank()).evaluator).to.equal("system1");
  });

  it("ranks locally if the user declines, and does not ask again", async () => {
    const workspace = await remoteWorkspace(numberedFiles(2), { approved: false });
    const { shown, toModel } = await runPiInteractively(
      [TASK, "go on"],
      ["stop", find("src")],
      { confirmed: false },
      workspace,
    );
    expect(shown.filter(({ method }) => method === "confirm")).to.have.length(1);
    expect(toModel).to.include("Approval is missing");
    expect(workspace.service.requests).to.eql([]);
  });
});
