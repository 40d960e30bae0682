import { expect } from "chai";
import { describeWithPi, runPi } from "../../../support/pi.js";
import { remoteConfiguration } from "../../../support/system1.js";
import { tourWorkspace } from "../../../support/tour.js";
import { workspaceWith } from "../../../support/workspace.js";

const UNITY_PROJECT = { "ProjectSettings/ProjectVersion.txt": "m_EditorVersion: 6000.4.1f1\n" };

/** The arguments of each tool in a request to the model, by the tool's name. */
const offeredIn = ({ tools }) =>
  Object.fromEntries(tools.map(({ function: tool }) => [tool.name, Object.keys(tool.parameters.properties ?? {})]));

describeWithPi("what Pi offers the model", () => {
  it("is no Unity tool and no `questions` in a plain project", async () => {
    const offered = offeredIn((await runPi({ cwd: workspaceWith() })).requests[0]);
    expect(Object.keys(offered).join()).to.include("discover_candidate_files").and.to.not.include("unity");
    expect(offered.ask_system1_files).to.include("task").and.to.not.include("questions");
  });

  it("is both where they apply, but for what the user excluded", async () => {
    const cwd = workspaceWith({ ...UNITY_PROJECT, ".ai/system1.json": remoteConfiguration() });
    const { requests } = await runPi({ cwd, sessionArgs: ["--no-session", "--exclude-tools", "unity_docs_validate"] });
    const offered = offeredIn(requests[0]);
    expect(Object.keys(offered)).to.include("unity_docs_search").and.to.not.include("unity_docs_validate");
    expect(offered.ask_system1_files).to.include("questions");
  });

  it("takes empty optional arguments as unset, which Pi's own check would refuse", async () => {
    const args = { queries: [{ pattern: "door", mode: "literal", caseSensitive: "" }], roots: "", maxCandidates: [] };
    const turns = [{ name: "discover_candidate_files", arguments: args }];
    const { calls } = await runPi({ cwd: workspaceWith({ "a.txt": "door\n" }), turns });
    expect(calls[0].modelText).to.include("a.txt");
  });

  it("is a tool that the user names, and the others from the turn after a docset is built", async () => {
    const { workspace, home, calls } = tourWorkspace();
    const build = calls.find(({ name }) => name === "unity_docs_build_docset");
    const { requests } = await runPi({ cwd: workspace, env: { HOME: home }, tools: [build.name], turns: [build] });
    expect(Object.keys(offeredIn(requests[0])))
      .to.include(build.name)
      .and.to.not.include("unity_docs_search");
    expect(offeredIn(requests[1])).to.have.property("unity_docs_search");
  });
});
