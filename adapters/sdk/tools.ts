import type { Tools } from "../../generated/catalog.js";
import type { Output } from "../../generated/support/operation.js";
import type { Tool } from "../../runtime/tool.js";

export type ToolName = keyof Tools;
export type ToolInput<Name extends ToolName> = Tools[Name]["input"];
export type ToolOutput<Name extends ToolName> = Output<Tools[Name]>;

/** Every tool. Each is loaded by its first call, so none pays for another. */
export const tools: { [Name in ToolName]?: () => Promise<{ default: Tool<Tools[Name]> }> } = {
  // discovery
  // unity-docs
  // ranking
};

export function isToolName(name: string): name is ToolName {
  return Object.hasOwn(tools, name);
}
