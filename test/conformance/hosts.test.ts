import { expect } from "chai";
import { createClient } from "soffit";
import { contracts } from "soffit/contracts/v1";
import { soffit } from "../support/cli.js";
import { connectMcp, MCP_CLIENTS } from "../support/mcp.js";
import { describeWithPi, runPi } from "../support/pi.js";
import { tourWorkspace } from "../support/tour.js";
import { cleanEnv } from "../support/workspace.js";

/** What differs from one run to the next, whichever host makes it. */
const VOLATILE = ["elapsedSeconds", "builtAt"];

/** Takes the tour through one host, in a workspace of its own. */
async function tourThrough(host) {
  const { workspace, home, calls: tour } = tourWorkspace();
  // A tool that the tour does not know yet is called without arguments. All hosts must agree on whatever comes of that.
  const others = Object.keys(contracts).filter((name) => !tour.some((call) => call.name === name));
  const calls = [...tour, ...others.map((name) => ({ name, arguments: {} }))];
  const dtos = await host({ workspace, env: cleanEnv({ HOME: home }), calls });
  expect(dtos.slice(0, tour.length).map((dto) => dto.ok)).to.deep.equal(tour.map(({ ok }) => ok));
  for (const [index, { name }] of calls.entries())
    expect(contracts[name].explain(dtos[index]), name).to.equal(undefined);

  const comparable = (key: string, value: unknown) =>
    VOLATILE.includes(key)
      ? typeof value
      : typeof value === "string"
        ? value.replaceAll(workspace, "WORKSPACE").replaceAll(home, "HOME")
        : value;
  return JSON.parse(JSON.stringify(dtos, comparable));
}

async function inTurn(calls, send) {
  const dtos = [];
  for (const { name, arguments: args } of calls) dtos.push(await send(name, args));
  return dtos;
}

describe("one set of calls", () => {
  let throughSdk;
  before(async () => {
    throughSdk = await tourThrough(({ workspace, env, calls }) => {
      const client = createClient({ workspaceRoot: workspace, env });
      return inTurn(calls, (name, args) => client.call(name, args)).finally(() => client.close());
    });
  });

  it("gives the SDK's DTOs through the CLI", async () => {
    const dtos = await tourThrough(({ workspace, env, calls }) =>
      inTurn(calls, async (name, args) => {
        const { stdout, exitCode } = await soffit(["call", name, JSON.stringify(args)], { cwd: workspace, env });
        const dto = JSON.parse(stdout);
        expect(exitCode).to.equal(dto.ok ? 0 : 1);
        return dto;
      }),
    );
    expect(dtos).to.deep.equal(throughSdk);
  });

  for (const generation of MCP_CLIENTS) {
    it(`gives the SDK's DTOs through MCP, to the ${generation} client`, async () => {
      const dtos = await tourThrough(async ({ workspace, env, calls }) => {
        const server = await connectMcp(generation, workspace, env, { flags: ["--structured", "--tools", "*"] });
        return inTurn(calls, async (name, args) => {
          const { structuredContent, isError } = await server.call({ name, arguments: args });
          expect(isError).to.equal(!structuredContent.ok);
          return structuredContent;
        }).finally(server.close);
      });
      expect(dtos).to.deep.equal(throughSdk);
    });
  }

  describeWithPi("in Pi", () => {
    it("gives the SDK's DTOs, with the report for the model and no copy in details", async () => {
      const dtos = await tourThrough(async ({ workspace, env, calls }) => {
        const run = await runPi({ cwd: workspace, env, turns: calls, tools: Object.keys(contracts) });
        return run.calls.map(({ result, modelText }) => {
          expect(result.isError).to.equal(!result.structuredContent.ok);
          expect(modelText).to.equal(result.content[0].text);
          expect(result.details).to.have.all.keys("summary");
          return result.structuredContent;
        });
      });
      expect(dtos).to.deep.equal(throughSdk);
    });
  });
});
