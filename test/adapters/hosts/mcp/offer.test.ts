import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "chai";
import { connectMcp, MCP_CLIENTS } from "../../../support/mcp.js";
import { until } from "../../../support/stand-ins.js";
import { remoteConfiguration } from "../../../support/system1.js";
import { tourWorkspace } from "../../../support/tour.js";
import { cleanEnv, folderWith, workspaceWith } from "../../../support/workspace.js";

const search = { name: "discover_candidate_files", arguments: { queries: [{ pattern: "door", mode: "literal" }] } };
const UNITY_PROJECT = { "ProjectSettings/ProjectVersion.txt": "m_EditorVersion: 6000.4.1f1\n" };

const open = [];
async function connect(cwd: string, { generation = "2.x", env = cleanEnv(), ...options } = {}) {
  const server = await connectMcp(generation, cwd, env, options);
  open.push(server);
  return server;
}
const closeAll = () => Promise.all(open.splice(0).map((server) => server.close()));
const namesOf = ({ tools }) => tools.map(({ name }) => name);
const reportOf = async (server) => (await server.call(search)).content[0].text;
const rootsAt = (...folders: string[]) => folders.map((folder) => ({ uri: pathToFileURL(folder).href }));

describe("what soffit mcp offers", () => {
  afterEach(closeAll);

  it("is the report alone, with no output schema", async () => {
    const server = await connect(workspaceWith({ "a.txt": "door\n" }));
    expect(server.tools.filter((tool) => tool.outputSchema)).to.deep.equal([]);
    const result = await server.call(search);
    expect(result).to.not.have.property("structuredContent");
    expect(result.content[0].text).to.include("a.txt");
    const failure = await server.call({ name: search.name, arguments: { queries: 1 } });
    expect(failure.isError).to.equal(true);
    expect(failure.content[0].text).to.match(/^validation_failed: .*queries/);
  });

  it("takes at most 4,000 characters outside a Unity project", async () => {
    const general = ["discover_candidate_files", "list_matches", "ask_system1_files"];
    const offered = (await connect(workspaceWith())).tools.filter(({ name }) => general.includes(name));
    expect(offered).to.have.length(general.length);
    expect(JSON.stringify(offered).length).to.be.at.most(4000);
  });

  it("has no Unity tool until a docset is built, and then says that the list changed", async () => {
    const { workspace, home, calls } = tourWorkspace();
    const server = await connect(workspace, { env: cleanEnv({ HOME: home }) });
    expect(namesOf(server).join()).to.include(search.name).and.to.not.include("unity");
    const { name, arguments: args } = calls.find((call) => call.name === "unity_docs_build_docset");
    expect(await server.call({ name, arguments: args })).to.include({ isError: false });
    await until(() => server.listChanges.length === 1);
    expect(namesOf(await server.client.listTools())).to.include("unity_docs_search");
  });

  it("has the Unity tools in, below and just above a Unity project", async () => {
    const above = folderWith({ "game/Assets/": "", "game/ProjectSettings/ProjectVersion.txt": "" });
    for (const folder of ["game", "game/Assets", "."]) {
      expect(namesOf(await connect(join(above, folder))), folder).to.include("unity_docs_search");
    }
  });

  it("has `questions` only where remote ranking is configured", async () => {
    const argumentsIn = async (files) =>
      (await connect(workspaceWith(files))).tools.find(({ name }) => name === "ask_system1_files").inputSchema
        .properties;
    expect(Object.keys(await argumentsIn({})))
      .to.include("task")
      .and.to.not.include("questions");
    expect(await argumentsIn({ ".ai/system1.json": remoteConfiguration() })).to.have.property("questions");
  });

  it("is just what --tools names, whether it applies or not", async () => {
    const server = await connect(folderWith(), {
      flags: ["--tools", "unity_docs_sh*", "--tools", "ask_system1_files"],
    });
    expect(namesOf(server)).to.have.members(["unity_docs_show", "ask_system1_files"]);
    expect(await server.call(search).catch((error) => error.message)).to.include("no tool");
  });
});

describe("the workspace of soffit mcp", () => {
  afterEach(closeAll);
  const started = workspaceWith({ "started.txt": "door\n" });
  const root = workspaceWith({ "a b é/root.txt": "door\n" });

  for (const generation of MCP_CLIENTS) {
    it(`is the first folder among the roots of the ${generation} client`, async () => {
      const roots = () => [{ uri: "file://elsewhere/share" }, ...rootsAt(join(root, "gone"), join(root, "a b é"))];
      expect(await reportOf(await connect(started, { generation, roots }))).to.include("root.txt");
    });
  }

  it("is the root that it was started in, of several", async () => {
    expect(await reportOf(await connect(started, { roots: () => rootsAt(root, started) }))).to.include("started.txt");
  });

  it("is --workspace, whatever the roots", async () => {
    const server = await connect(root, { flags: ["--workspace", started], roots: () => rootsAt(root) });
    expect(await reportOf(server)).to.include("started.txt");
  });

  it("is the working directory if the client lists no root", async () => {
    expect(await reportOf(await connect(started, { roots: () => [] }))).to.include("started.txt");
  });

  it("follows a change of roots, and so does the list", async () => {
    let folder = root;
    const server = await connect(started, { generation: "1.x", roots: () => rootsAt(folder) });
    expect(namesOf(server)).to.not.include("unity_docs_search");
    folder = workspaceWith({ ...UNITY_PROJECT, "Assets/Next.cs": "// door\n" });
    await server.client.sendRootsListChanged();
    expect(await reportOf(server)).to.include("Next.cs");
    await until(() => server.listChanges.length === 1);
    expect(namesOf(await server.client.listTools())).to.include("unity_docs_search");
  });
});
