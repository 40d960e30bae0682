import type { Ceiling, Contract } from "../model.js";
import { commentText } from "../source-text.js";
import { constant, typescriptFile } from "./typescript.js";

export const UNIT_NAMES: Record<Ceiling["unit"], string> = {
  utf16: "UTF-16 units",
  bytes: "bytes",
  "json-bytes": "bytes of JSON",
  items: "items",
  levels: "levels",
  milliseconds: "milliseconds",
  seconds: "seconds",
};

export function emitCeilings({ source, ceilings }: Contract): string {
  const members = ceilings.map(({ name, max, unit, why = "", overflow = "" }) => {
    return `/** ${commentText(`In ${UNIT_NAMES[unit]}. ${why} ${overflow}`)} */\n${name}: ${max},`;
  });
  return typescriptFile(source, {}, [constant({ name: "ceilings", value: `{\n${members.join("\n")}\n} as const` })]);
}
