import { expect } from "chai";
import { execa } from "execa";
import { ceilings } from "#generated/runtime/ceilings.js";
import { runProcess } from "#runtime/system/process.js";
import { isAlive, until } from "../../support/stand-ins.js";
import { PROJECT_ROOT } from "../../support/workspace.js";

/** Prints its pid, ignores polite signals and stays. */
const STUBBORN = 'process.on("SIGTERM", () => {}); console.log(process.pid); setInterval(() => {}, 1000);';

async function run(script: string, { onOutput = () => undefined, ...request } = {}) {
  let stdout = "";
  const result = await runProcess({
    program: process.execPath,
    args: ["-e", script],
    cwd: ".",
    env: { ONLY: "this" },
    signal: new AbortController().signal,
    deadlineMs: 30_000,
    onOutput: (chunk) => {
      stdout += chunk;
      return onOutput();
    },
    ...request,
  });
  return { ...result, stdout };
}

const expectGone = (pid: string) => expect(() => process.kill(Number(pid), 0)).to.throw("ESRCH");

describe("the process runner", () => {
  it("passes input and only the given environment, and reports the exit code", async () => {
    const script =
      "console.log(process.env.ONLY, process.env.HOME); process.stdin.pipe(process.stdout); process.exitCode = 3";
    expect(await run(script, { input: Buffer.from("in") })).to.include({
      ending: "exited",
      exitCode: 3,
      stdout: "this undefined\nin",
    });
  });

  it("ends the real process on cancellation", async () => {
    const controller = new AbortController();
    const { ending, stdout } = await run(STUBBORN, { signal: controller.signal, onOutput: () => controller.abort() });
    expect(ending).to.equal("cancelled");
    expectGone(stdout);
  });

  it("ends it when the reader has had enough", async () => {
    const { ending, stdout } = await run(STUBBORN, { onOutput: () => "stop" });
    expect(ending).to.equal("stopped");
    expectGone(stdout);
  });

  it("ends it at the deadline", async () => {
    expect(await run(STUBBORN, { deadlineMs: 50 })).to.include({ ending: "deadline", exitCode: null });
  });

  it("does not call a death by signal, or a failed launch, an exit", async () => {
    expect(await run('process.kill(process.pid, "SIGKILL")')).to.include({ ending: "killed" });
    expect(await run("", { program: "/no/such/program" })).to.include({ ending: "launch_failed" });
  });

  it("fails the launch, not the host, when file descriptors run out", async () => {
    const script = `
      import { openSync } from "node:fs";
      import { runProcess } from "#runtime/system/process.js";
      const request = { program: "/bin/echo", args: [], cwd: ".", env: {}, signal: new AbortController().signal, deadlineMs: 9000, onOutput() {} };
      console.log((await runProcess(request)).ending);
      try { for (;;) openSync("/dev/null"); } catch {}
      console.log((await runProcess(request)).ending);`;
    const { stdout } = await execa(
      "bash",
      ["-c", 'ulimit -n 512; "$0" --input-type module -e "$1"', process.execPath, script],
      { cwd: PROJECT_ROOT },
    );
    expect(stdout).to.equal("exited\nlaunch_failed");
  });

  it("ends it when the host exits first", async () => {
    const script = `
      import { runProcess } from "#runtime/system/process.js";
      await runProcess({
        program: process.execPath, args: ["-e", ${JSON.stringify(STUBBORN)}], cwd: ".", env: {}, deadlineMs: 30_000,
        signal: new AbortController().signal,
        onOutput: (pid) => process.stdout.write(pid, () => process.exit()),
      });`;
    const { stdout } = await execa(process.execPath, ["--input-type", "module", "-e", script], { cwd: PROJECT_ROOT });
    await until(() => !isAlive(Number(stdout)));
  });

  it("survives a program that never reads its input", async () => {
    expect(await run("", { input: Buffer.alloc(1 << 22) })).to.include({ ending: "exited", exitCode: 0 });
  });

  it("keeps standard error up to its ceiling, and says when there was more", async () => {
    for (const extra of [0, 1]) {
      const { stderr, stderrClipped } = await run(`process.stderr.write("é".repeat(${ceilings.stderr + extra}))`);
      expect([stderr, stderrClipped]).to.deep.equal(["é".repeat(ceilings.stderr), extra > 0]);
    }
  });

  it("passes on what the reader throws", async () => {
    const error = await run(STUBBORN, { onOutput: () => JSON.parse("{") }).catch((thrown) => thrown);
    expect(error).to.be.instanceOf(SyntaxError);
  });
});
