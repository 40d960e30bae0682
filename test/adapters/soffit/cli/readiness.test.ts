import { readdirSync } from "node:fs";
import { expect } from "chai";
import { checkCheckup } from "#generated/doctor/validators.js";
import { soffit } from "../../../support/cli.js";
import { closeAll, KEY, numberedFiles, remoteWorkspace } from "../../../support/system1.js";
import { cleanEnv, folderWith, workspaceWith } from "../../../support/workspace.js";

async function doctor(cwd: string, env) {
  const { stdout, exitCode } = await soffit(["doctor", "--json"], { cwd, env });
  const checkup = JSON.parse(stdout);
  expect(checkCheckup(checkup)).to.equal(undefined);
  const states = Object.fromEntries(Object.entries(checkup.findings).map(([name, { state }]) => [name, state]));
  return { ...checkup.findings, states, exitCode, stdout };
}

describe("soffit approve", () => {
  afterEach(closeAll);

  it("shows what would be sent, needs a yes, and can be taken back from a running session", async () => {
    const { root, env, rank } = await remoteWorkspace(numberedFiles(1), { approved: false });
    const approve = (...flags: string[]) => soffit(["approve", ...flags], { cwd: root, env, input: "yes\n" });

    const unasked = await approve();
    expect(unasked.exitCode).to.equal(1);
    expect(unasked.stdout).to.include('files in "src"').and.include("127.0.0.1").and.not.include(KEY);
    expect((await rank()).evaluator).to.equal("local");

    expect((await approve("--yes")).stdout).to.include(env.HOME);
    expect((await rank()).evaluator).to.equal("system1");
    await approve("--revoke");
    expect((await rank()).evaluator).to.equal("local");
  });

  it("approves nothing in advance", async () => {
    const env = cleanEnv();
    const { exitCode, stderr } = await soffit(["approve", "--yes"], { cwd: workspaceWith(), env });
    expect([exitCode, readdirSync(env.HOME)]).to.eql([1, []]);
    expect(stderr).to.include("nothing to approve");
  });
});

describe("soffit doctor", () => {
  afterEach(closeAll);

  it("reports each condition of export apart, without calling or writing", async () => {
    const { root, env, service } = await remoteWorkspace({}, { approved: false });
    const found = await doctor(root, env);
    expect(found.states).to.include({ selection: "ready", provider: "ready", consent: "ready", approval: "absent" });
    expect(found.approval.remedy).to.include("soffit approve");
    expect(found.activation.detail).to.include("locally");
    expect(found.stdout).not.to.include(KEY);
    expect([found.exitCode, service.requests, readdirSync(env.HOME)]).to.eql([0, [], []]);
  });

  it("is content with a fresh install, on the bundled ripgrep", async () => {
    const { states, exitCode } = await doctor(workspaceWith(), cleanEnv({ PATH: folderWith() }));
    expect(states).to.include({ ripgrep: "ready", fd: "absent", docs: "absent", activation: "absent" });
    expect(exitCode).to.equal(0);
  });

  it("fails on what is set up and broken, and names the cause", async () => {
    const workspace = workspaceWith({ ".ai/system1.json": '{"version":1}' });
    const env = cleanEnv({ PI_FILE_DISCOVERY_RG_PATH: "rg" });
    const { stdout, exitCode } = await soffit(["doctor", "--workspace", workspace], { env });
    expect(stdout)
      .to.match(/^ripgrep +broken +PI_FILE_DISCOVERY_RG_PATH/m)
      .and.match(/^selection +broken .*version 1/m);
    expect(exitCode).to.equal(1);
  });
});
