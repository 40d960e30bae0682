import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { describeWithPi, EXTENSION, runPi } from "../../../support/pi.js";
import { folderWith, workspaceWith } from "../../../support/workspace.js";

const HOOKS_ON = { version: 2, mode: "auto", provider: "local", consumers: { fileDiscovery: { mode: "active" } } };
const FILES = {
  "src/api.ts": "export const fetchUser = 1;",
  "src/login.ts": "export const checkPassword = 1;",
  "src/tax.ts": "export const roundTax = 1;",
  "src/deep/util.ts": "export const clamp = 1;",
};
const TAX = "The tax is rounded twice.";
const tools = ["find", "ls", "grep"];
const find = { name: "find", arguments: { pattern: "*.ts" } };

const configured = () => workspaceWith({ ...FILES, ".ai/system1.json": JSON.stringify(HOOKS_ON) });
const extension = (code: string) => join(folderWith({ "other.js": `export default (pi) => { ${code} };` }), "other.js");
const bestOf = ({ result }) => result.details.fileDiscovery.rows[0].path;

describeWithPi("the ranking hooks in Pi", () => {
  it("append advice to find, ls and grep, and say why where they don't", async () => {
    const cwd = configured();
    const turns = [
      find,
      { name: "ls", arguments: { path: "./src/" } },
      { name: "grep", arguments: { pattern: String.raw`\bexport`, path: join(cwd, "src"), context: 1 } },
      { name: "ls", arguments: { path: "src", limit: 3 } },
      { name: "grep", arguments: { pattern: "export", path: "src/tax.ts" } },
      { name: "ls", arguments: { path: "nowhere" } },
      { name: "codemode", arguments: { code: 'return await tools.ls({ path: "src" });' } },
      { name: "ask_system1_files", arguments: { directories: ["src"] } },
    ];
    const { calls } = await runPi({ cwd, prompts: [TAX], turns, tools: [...tools, "codemode"] });
    const [found, listed, searched, cut, single, failed, scripted, asked] = calls;

    for (const call of [found, listed, searched]) {
      expect(bestOf(call)).to.equal("src/tax.ts");
      expect(call.result.content).to.have.length(2);
      expect(call.modelText).to.match(/\nFile discovery advice: .*\n(?:.*\n)*3\.0 src\/tax\.ts /);
    }
    expect(listed.result.content[0].text).to.equal("api.ts\ndeep/\nlogin.ts\ntax.ts");
    expect(cut.result.details.entryLimitReached).to.equal(3);
    expect(cut.result.details.fileDiscovery).to.include({ status: "partial", remaining: "unknown", total: 2 });
    expect(single.result.details.fileDiscovery).to.include({ status: "skipped", reason: "fewer_than_two_candidates" });
    expect(failed.result.isError).to.equal(true);
    for (const call of [single, failed, scripted]) expect(call.modelText).not.to.include("advice");
    expect(scripted.modelText).to.include("login.ts");
    expect(asked.result.structuredContent.rows[0].path).to.equal("src/tax.ts");
  });

  it("keep the configuration that the session started with, whatever the agent writes", async () => {
    const adviceAfterWriting = async (cwd: string, configuration: object) => {
      const write = { name: "write", arguments: { path: ".ai/system1.json", content: JSON.stringify(configuration) } };
      const { calls } = await runPi({ cwd, prompts: [TAX], turns: [write, find], tools });
      expect(calls[0].result.isError).to.equal(false);
      return calls[1].modelText.includes("File discovery advice");
    };
    expect(await adviceAfterWriting(workspaceWith(FILES), HOOKS_ON)).to.equal(false);
    expect(await adviceAfterWriting(configured(), { ...HOOKS_ON, mode: "off" })).to.equal(true);
  });

  it("change nothing, and write nothing, while they are off", async () => {
    const run = {
      cwd: workspaceWith(FILES),
      prompts: [TAX],
      turns: [{ name: "ls", arguments: { path: "src" } }],
      tools,
    };
    const TMPDIR = folderWith();
    const [off, absent] = await Promise.all([runPi({ ...run, env: { TMPDIR } }), runPi({ ...run, extensions: [] })]);
    expect(off.calls[0].result).to.deep.equal(absent.calls[0].result);
    expect(readdirSync(TMPDIR).filter((name) => name.startsWith("soffit"))).to.deep.equal([]);
  });

  it("keep what other extensions' hooks did, before them and after", async () => {
    const stamp = (name: string) =>
      extension(`pi.on("tool_result", ({ input, content, details, structuredContent }) => ({
        content: input.path ? [{ type: "text", text: "Redacted." }] : [{ type: "text", text: "${name}" }, ...content],
        details: { ...details, ${name}: true },
        structuredContent: { ...structuredContent, ${name}: true },
      }));`);
    const { calls } = await runPi({
      cwd: configured(),
      prompts: [TAX],
      turns: [find, { name: "ls", arguments: { path: "src" } }],
      tools,
      extensions: [stamp("before"), EXTENSION, stamp("after")],
    });
    const { content, details, structuredContent } = calls[0].result;
    expect(content.map(({ text }) => text.slice(0, 4))).to.deep.equal(["afte", "befo", "src/", "File"]);
    expect(details).to.have.keys("before", "fileDiscovery", "after");
    expect(structuredContent).to.deep.equal({ before: true, after: true });
    expect(calls[1].result.details.fileDiscovery).to.include({ status: "skipped", reason: "unparseable_output" });
  });

  it('follow the task through "go on", a new task and a resume', async () => {
    const run = { cwd: configured(), tools, agentDir: folderWith() };
    const sessionArgs = ["--session", join(folderWith(), "session.jsonl")];
    const first = await runPi({
      ...run,
      sessionArgs,
      prompts: ["OK.", TAX, "Go on", "The password check is wrong."],
      turns: [find, "stop", "stop", find, "stop", find],
    });
    expect(first.calls[0].result.details.fileDiscovery).to.include({ status: "skipped", reason: "missing_task" });
    expect([first.calls[3], first.calls[5]].map(bestOf)).to.deep.equal(["src/tax.ts", "src/login.ts"]);

    const resumed = await runPi({ ...run, sessionArgs, prompts: ["continue"], turns: [find] });
    expect(bestOf(resumed.calls[0])).to.equal("src/login.ts");
  });

  it("take up a message sent during a run when it reaches the model, not when it is queued", async () => {
    const interrupter = extension(`let calls = 0;
      pi.on("tool_call", () => {
        if (calls++ > 0) return;
        pi.sendUserMessage("Stop, the password check matters more than anything.", { deliverAs: "steer" });
        pi.sendUserMessage("Then fetch the user only once.", { deliverAs: "followUp" });
      });`);
    const turns = [find, find, "stop", find] as const;
    const { calls } = await runPi({
      cwd: configured(),
      prompts: [TAX],
      turns: [...turns],
      tools,
      extensions: [EXTENSION, interrupter],
    });
    expect([calls[0], calls[1], calls[3]].map(bestOf)).to.deep.equal(["src/tax.ts", "src/login.ts", "src/api.ts"]);
  });
});
