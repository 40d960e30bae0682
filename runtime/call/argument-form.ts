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
 * A sentence on how to write a list or an object, if the argument at fault is one. A violation names one level only, so
 * a model would need a call for each. A command line writes neither.
 */
export function showForm({ path, rule }: Violation, { properties = {}, required = [] }: JsonSchema & Schema): string {
  const [name = ""] = path.split(/[.[]/, 1);
  const schema = ownField(properties, name) as Schema | undefined;
  // An object with free keys has no form to show.
  const isNested = schema?.type === "array" || schema?.properties !== undefined;
  if (!isNested || callerName(name) !== name) return "";
  if (rule === "type" || rule === "missing") return ` Write ${name}: ${formOf(schema)}`;
  // A model that has to fill in every argument sends [""].
  return rule === "form" && path === `${name}[0]` && !required.includes(name) ? ` For none, write ${name}: []` : "";
}

function formOf({ type, items = {}, properties = {}, required = [] }: Schema): string {
  if (type === "array") return `[${formOf(items)}]`;
  if (type !== "object") return type === "string" ? '"…"' : "…";
  const fields = required.map((name) => `${JSON.stringify(name)}: ${formOf(properties[name] ?? {})}`);
  return `{${fields.join(", ") || "…"}}`;
}
