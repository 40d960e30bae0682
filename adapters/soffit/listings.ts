import { catalog } from "../../generated/catalog.js";
import type { ToolListing } from "../../generated/support/operation.js";
import { isToolName, type ToolName, tools } from "./tools.js";

/** The tools as a host offers them, in the order of the tool list. Loads none of them. */
export const listings: (ToolListing & { name: ToolName })[] = Object.keys(tools)
  .filter(isToolName)
  .map((name) => ({ name, ...catalog[name] }));

/** The hints that Pi and MCP both understand. */
export function annotationsOf({ readOnly, openWorld }: ToolListing): { readOnlyHint: boolean; openWorldHint: boolean } {
  return { readOnlyHint: readOnly, openWorldHint: openWorld };
}
