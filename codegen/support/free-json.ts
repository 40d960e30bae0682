import { jsonBytes, JsonSize } from "./json-size.js";
import { expected, isObject, over, type Violation } from "./violation.js";

/** Checks that `value` is JSON of at most `maxBytes` and `maxLevels`, and adds its bytes to `total`. */
export function checkFreeJson(
  value: unknown,
  maxBytes: number,
  maxLevels: number,
  total: JsonSize,
): Violation | undefined {
  const size = new JsonSize();
  const fault = findFault(value, maxBytes, maxLevels, size);
  if (fault === "type") return expected("", "a JSON value", value);
  if (fault === "levels") return over("", maxLevels, "levels");
  const fits =
    !fault && (size.quickBound() <= maxBytes || size.tightBound() <= maxBytes || jsonBytes(value) <= maxBytes);
  if (!fits) return over("", maxBytes, "bytes of JSON");
  size.addTo(total);
  return undefined;
}

type Fault = "type" | "levels" | "bytes";

/** Stops as soon as a limit is passed, so that a huge or circular value costs no more than one at the limit. */
function findFault(value: unknown, maxBytes: number, levels: number, size: JsonSize): Fault | undefined {
  if (typeof value === "string") size.addText(value);
  else if (typeof value === "number" && Number.isFinite(value)) size.addNumber(value);
  else if (typeof value === "boolean" || value === null) size.fixed += value === false ? 5 : 4;
  else if (Array.isArray(value)) return findFaultInList(value, maxBytes, levels, size);
  else return isPlainObject(value) ? findFaultInObject(value, maxBytes, levels, size) : "type";
  return undefined;
}

function findFaultInList(items: unknown[], maxBytes: number, levels: number, size: JsonSize): Fault | undefined {
  if (levels === 0) return "levels";
  size.fixed += 1 + (items.length || 1);
  for (let index = 0; index < items.length; index++) {
    const fault = size.leastBound() > maxBytes ? "bytes" : findFault(items[index], maxBytes, levels - 1, size);
    if (fault) return fault;
  }
  return undefined;
}

function findFaultInObject(
  fields: Record<string, unknown>,
  maxBytes: number,
  levels: number,
  size: JsonSize,
): Fault | undefined {
  if (levels === 0) return "levels";
  let count = 0;
  for (const key in fields) {
    const field = fields[key];
    if (field === undefined) continue;
    count++;
    size.addText(key);
    const fault = size.leastBound() > maxBytes ? "bytes" : findFault(field, maxBytes, levels - 1, size);
    if (fault) return fault;
  }
  size.fixed += 1 + (2 * count || 1);
  return undefined;
}

/** A Date or a Map would turn into something else on its way to JSON. */
function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (!isObject(value)) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  // An object from another realm, such as a test runner's sandbox, has an Object.prototype of its own.
  return prototype === Object.prototype || prototype === null || Object.getPrototypeOf(prototype) === null;
}
