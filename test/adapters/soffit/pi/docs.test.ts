import { expect } from "chai";
import { runPiInteractively, describeWithPi, runPi } from "../../../support/pi.js";
import { coreFiles, newUser, packageFiles, projectFiles } from "../../tools/unity-docs/operations/fixtures.js";
import { registryProject, userWithCore } from "../../tools/unity-docs/operations/projects.js";

describeWithPi("Unity docs in Pi", () => {
  it("are synced by a command that shows its progress and can be cancelled", async () => {
    const versions = Object.fromEntries([..."abcdefgh"].map((letter) => [`com.example.${letter}`, "1.0.0"]));
    const { cwd: root, env } = await userWithCore(registryProject("", versions));
    const sync = async (answers) => (await runPiInteractively(["/unity-docs-sync"], [], answers, { root, env })).shown;
    const notice = (shown) => shown.find(({ method }) => method === "notify").message;
    expect(notice(await sync({ value: "Cancel" }))).to.match(/^cancelled/);
    const shown = await sync({});
    expect(shown.map(({ statusText }) => statusText).join()).to.include("com.example.h 1.0.0: built");
    expect(notice(shown)).to.match(/^Built \d docsets/);
  });

  it("are configured by the command, then built and read by the model", async () => {
    const user = newUser({
      ...coreFiles("my docs/6000.4.1f1/"),
      ...projectFiles("6000.4.1f1"),
      ...packageFiles("Packages/Tool/"),
    });
    const call = (tool: string, args = {}) => ({ name: `unity_docs_${tool}`, arguments: args });
    const { calls } = await runPi({
      cwd: user.cwd,
      env: user.env,
      prompts: ['/unity-docs-configure "my docs/6000.4.1f1"', "Go."],
      turns: [
        call("build_database"),
        call("build_docset", { packageName: "com.example.tool" }),
        call("search", { query: "polish a lantern" }),
        call("symbol", { name: "Lantern.Ignite" }),
        call("show", { page: "com.example.tool:Package/index" }),
        call("info"),
        call("validate"),
        call("show", { page: "Manual/NoSuchPage" }),
      ],
    });
    const [core, docset, search, symbol, show, info, validate, missing] = calls;
    expect(core.updates.map(({ content }) => content[0].text)).to.include("Reading pages: 100% of 3");
    expect(docset.result.structuredContent.sourceMode).to.equal("embedded-package");
    expect(search.modelText).to.include("com.example.tool:Package/index");
    expect(symbol.result.structuredContent.rows[0]).to.include({ kind: "method", versionMatch: "exact" });
    expect(show.modelText).to.include("polishes a lantern");
    expect(info.modelText).to.include("2 docsets");
    expect(validate.result.structuredContent.failed).to.equal(0);
    expect(missing.result.isError).to.equal(true);
    expect(missing.modelText).to.match(/^page_not_found/);
  });
});
