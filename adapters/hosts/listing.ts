import { debuglog } from "node:util";
import type { ToolListing } from "../../generated/support/operation.js";
import type { Session } from "../../runtime/system/session.js";

/**
 * When a tool is worth its place in a model's prompt. A key is a tool's name, or `tool.argument` for one argument.
 * What has no entry is always offered.
 */
export type Conditions = Readonly<Record<string, (session: Session) => boolean | Promise<boolean>>>;

const debug = debuglog("soffit");

/** The keys of the conditions that do not hold. One that throws counts as met, so that the tool can say what is wrong. */
export async function findUnmet(conditions: Conditions, session: Session): Promise<string[]> {
  const unmet: string[] = [];
  for (const condition of new Set(Object.values(conditions))) {
    try {
      if (await condition(session)) continue;
      unmet.push(...Object.keys(conditions).filter((key) => conditions[key] === condition));
    } catch (error) {
      debug("a condition threw: %o", error);
    }
  }
  return unmet;
}

/** The input schema without the arguments that `unmet` names. It stays open to them, since programs may pass them. */
export function offeredSchema(
  { name, listing }: { name: string; listing: ToolListing },
  unmet: readonly string[],
): ToolListing["inputSchema"] {
  const { additionalProperties: _closed, properties = {}, ...open } = listing.inputSchema;
  const all = Object.entries(properties as object);
  const offered = all.filter(([argument]) => !unmet.includes(`${name}.${argument}`));
  return offered.length === all.length ? listing.inputSchema : { ...open, properties: Object.fromEntries(offered) };
}

/** The hints that Pi and MCP both understand. */
export function annotationsOf({ readOnly, openWorld }: ToolListing): { readOnlyHint: boolean; openWorldHint: boolean } {
  return { readOnlyHint: readOnly, openWorldHint: openWorld };
}
