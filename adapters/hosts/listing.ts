import type { ToolListing } from "../../generated/support/operation.js";

/** The hints that Pi and MCP both understand. */
export function annotationsOf({ readOnly, openWorld }: ToolListing): { readOnlyHint: boolean; openWorldHint: boolean } {
  return { readOnlyHint: readOnly, openWorldHint: openWorld };
}
