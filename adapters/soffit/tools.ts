import { catalog, type Tools } from "../../generated/catalog.js";
import type { Output } from "../../generated/support/operation.js";
import type { LazyTool } from "../../runtime/call/client.js";
import type { Tool } from "../../runtime/call/tool.js";

export type ToolName = keyof Tools;
export type ToolInput<Name extends ToolName> = Tools[Name]["input"];
export type ToolOutput<Name extends ToolName> = Output<Tools[Name]>;

/** Every tool. Each is loaded by its first call, so none pays for another. */
const loaders: { [Name in ToolName]: () => Promise<{ default: Tool<Tools[Name]> }> } = {
  discover_candidate_files: () => import("../tools/discovery/discover-candidate-files.js"),
  list_matches: () => import("../tools/discovery/list-matches.js"),
  unity_docs_search: () => import("../tools/unity-docs/operations/search.js"),
  unity_docs_symbol: () => import("../tools/unity-docs/operations/symbol.js"),
  unity_docs_show: () => import("../tools/unity-docs/operations/show.js"),
  unity_docs_info: () => import("../tools/unity-docs/operations/info.js"),
  unity_docs_validate: () => import("../tools/unity-docs/operations/validate.js"),
  unity_docs_sync: () => import("../tools/unity-docs/operations/sync/tool.js"),
  unity_docs_build_database: () => import("../tools/unity-docs/operations/build-database.js"),
  unity_docs_build_docset: () => import("../tools/unity-docs/operations/build-docset.js"),
  ask_system1_files: () => import("../tools/ranking/tool.js"),
};

/** A bundler gives this module the URL of the bundle, or none. */
const isBundled = !String(import.meta.url).includes("/adapters/soffit/tools.");

export const tools: readonly LazyTool[] = (Object.keys(loaders) as ToolName[]).map((name) => ({
  name,
  listing: catalog[name],
  load: async () => (isBundled ? (await import("./bundled.js")).refusingTool(name) : (await loaders[name]()).default),
}));
