import { expect } from "chai";
import { contracts } from "soffit/contracts/v1";
import { connectMcp, MCP_CLIENTS } from "../../../support/mcp.js";
import { isAlive, stalledProgram, until } from "../../../support/stand-ins.js";
import { tourWorkspace } from "../../../support/tour.js";
import { cleanEnv } from "../../../support/workspace.js";

const search = { name: "discover_candidate_files", arguments: { queries: [{ pattern: "door", mode: "literal" }] } };

for (const generation of MCP_CLIENTS) {
  describe(`soffit mcp --structured, with the ${generation} client`, () => {
    let server;
    let tour;
    let ripgrep;
    beforeEach(async () => {
      tour = tourWorkspace();
      ripgrep = stalledProgram("rg");
      server = await connectMcp(
        generation,
        tour.workspace,
        cleanEnv({ HOME: tour.home, PI_FILE_DISCOVERY_RG_PATH: ripgrep.path }),
        { flags: ["--structured", "--tools", "*"] },
      );
    });
    afterEach(() => server.close());

    it("lists every tool with an output schema, and says which ones write", () => {
      expect(server.tools.filter((tool) => tool.outputSchema).map(({ name }) => name)).to.have.members(
        Object.keys(contracts),
      );
      const writing = server.tools.filter(({ annotations }) => !annotations.readOnlyHint).map(({ name }) => name);
      expect(writing).to.include("unity_docs_build_database").and.to.not.include(search.name);
    });

    it("answers wrong or absent arguments with a failure DTO", async () => {
      for (const args of [{ queries: [] }, undefined]) {
        const { isError, structuredContent } = await server.call({ name: search.name, arguments: args });
        expect([isError, structuredContent.error.code]).to.deep.equal([true, "validation_failed"]);
      }
    });

    it("sends rising progress during a build", async () => {
      const steps = [];
      const { name, arguments: args } = tour.calls.find((call) => call.name === "unity_docs_build_database");
      await server.call({ name, arguments: args }, { onprogress: ({ progress }) => steps.push(progress) });
      expect(steps)
        .to.include(1)
        .and.to.deep.equal(steps.map((_, index) => index + 1));
    });

    it("ends the real process when a call is cancelled, and serves on", async () => {
      const controller = new AbortController();
      const call = server.call(search, { signal: controller.signal }).catch(() => "rejected");
      const pid = await ripgrep.started();
      controller.abort();
      expect(await call).to.equal("rejected");
      await until(() => !isAlive(pid));
      expect(await server.call({ name: "unity_docs_info", arguments: {} })).to.include({ isError: false });
    });

    it("leaves nothing running when the client hangs up in mid-call", async () => {
      const call = server.call(search).catch(() => {});
      const pid = await ripgrep.started();
      await server.close();
      await call;
      expect([isAlive(pid), isAlive(server.pid)]).to.deep.equal([false, false]);
    });
  });
}
