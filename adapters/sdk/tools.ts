import type { Tools } from "../../generated/catalog.js";
import type { Output } from "../../generated/support/operation.js";
import type { Tool } from "../../runtime/tool.js";

export type ToolName = keyof Tools;
export type ToolInput<Name extends ToolName> = Tools[Name]["input"];
export type ToolOutput<Name extends ToolName> = Output<Tools[Name]>;

/** Every tool. Each is loaded by its first call, so none pays for another. */
export const tools: { [Name in ToolName]: () => Promise<{ default: Tool<Tools[Name]> }> } = {
  discover_candidate_files: () => import("../ripgrep/tool.js"),
  unity_docs_search: () => import("../unity-docs/tools/search.js"),
  unity_docs_symbol: () => import("../unity-docs/tools/symbol.js"),
  unity_docs_show: () => import("../unity-docs/tools/show.js"),
  unity_docs_info: () => import("../unity-docs/tools/info.js"),
  unity_docs_validate: () => import("../unity-docs/tools/validate.js"),
  unity_docs_build_database: () => import("../unity-docs/tools/build-database.js"),
  unity_docs_build_docset: () => import("../unity-docs/tools/build-docset.js"),
  ask_system1_files: () => import("../d9/tool.js"),
};

export function isToolName(name: string): name is ToolName {
  return Object.hasOwn(tools, name);
}
