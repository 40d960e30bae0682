import type { JsonSchema } from "../../generated/support/operation.js";
import { ownField, type Violation } from "../../generated/support/violation.js";
import { callerName } from "./caller-names.js";

interface Schema {
  type?: string;
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

/**
 * A sentence that shows how a list or an object is written, if the argument at fault is one and has the wrong form.
 * A violation names one level only, so a model would need a call for each.
 */
export function showForm({ path, rule }: Violation, { properties = {} }: JsonSchema & Schema): string {
  const [name = ""] = path.split(/[.[]/, 1);
  const schema = ownField(properties, name) as Schema | undefined;
  const isNested = schema?.type === "array" || schema?.type === "object";
  if (!isNested || (rule !== "type" && rule !== "missing") || callerName(name) !== name) return "";
  return ` Write ${name}: ${formOf(schema)}`;
}

function formOf({ type, items = {}, properties = {}, required = [] }: Schema): string {
  if (type === "array") return `[${formOf(items)}]`;
  if (type !== "object") return type === "string" ? '"…"' : "…";
  const fields = required.map((name) => `${JSON.stringify(name)}: ${formOf(properties[name] ?? {})}`);
  return `{${fields.join(", ") || "…"}}`;
}
