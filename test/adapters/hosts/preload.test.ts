import { expect } from "chai";
import { createToolClient } from "soffit/kit";
import { preloadTools } from "#adapters/hosts/preload.js";
import { unityDocsInfo, unityDocsSearch, unityDocsSync } from "#generated/unity-docs/operations.js";
import { asLazyTools } from "#runtime/call/client.js";

describe("preloading", () => {
  /** The names of the tools that were warmed up. */
  async function preload(onWarmUp) {
    const warmed = [];
    const tools = [unityDocsSync, unityDocsSearch, unityDocsInfo].map((operation) => ({
      operation,
      warmUp: () => warmed.push(operation.name) && onWarmUp(client),
    }));
    const client = createToolClient(tools);
    await preloadTools(asLazyTools(tools), client);
    return warmed;
  }

  it("warms up each tool that only reads, also after one has thrown", async () => {
    const warmed = await preload(() => Promise.reject(new Error("no library")));
    expect(warmed).to.deep.equal(["unity_docs_search", "unity_docs_info"]);
  });

  it("stops at the first call", async () => {
    expect(await preload((client) => client.call("unity_docs_search", {}))).to.deep.equal(["unity_docs_search"]);
  });

  it("stops when the client closes", async () => {
    expect(await preload((client) => client.close())).to.deep.equal(["unity_docs_search"]);
  });
});
