import { Ajv, type ErrorObject } from "ajv";
import { language } from "./language.js";
import { suggest } from "./problem.js";
import type { Place } from "./source.js";

const validate = new Ajv({ allErrors: true, verbose: true, strict: false }).compile(language);

/** Says whether all at and below a place follows the grammar, so that it can be read on despite faults elsewhere. */
export type FollowsGrammar = (place: Place) => boolean;

/** Reports each departure from the grammar. */
export function checkGrammar(root: Place): FollowsGrammar {
  validate(root.value);
  const errors = (validate.errors ?? []).filter(({ keyword }) => keyword !== "if" && keyword !== "propertyNames");
  const faults = errors.map((error) => {
    const steps = error.instancePath.split("/").slice(1);
    const place = steps.reduce((outer, step) => outer.at(step.replaceAll("~1", "/").replaceAll("~0", "~")), root);
    explain(error, place);
    return place.path;
  });
  return (place) => !faults.some((fault) => place.path.every((step, index) => step === fault[index]));
}

function explain(error: ErrorObject, place: Place): undefined {
  const { keyword, params, parentSchema = {}, propertyName } = error;
  if (keyword === "additionalProperties") {
    const stray = place.at(params.additionalProperty);
    const hint = hintForStrayKey(stray, Object.keys(parentSchema.properties));
    return stray.reportKey("unknown-key", `"${stray.key}" means nothing here`, hint);
  }
  if (keyword === "required" || keyword === "dependencies") {
    const about: string = parentSchema.properties?.[params.missingProperty]?.description ?? "";
    return place.reportKey("missing-key", `"${params.missingProperty}" is missing`, `add it. ${about}`.trim());
  }
  if (keyword === "enum") {
    return place.report(
      "unknown-value",
      `no such value "${place.value}"`,
      suggest(String(place.value), params.allowedValues),
    );
  }
  if (keyword === "pattern") {
    const hint = `write it in ${parentSchema.title}`;
    if (propertyName === undefined) return place.report("bad-name", `"${place.value}" cannot be a name`, hint);
    return place.at(propertyName).reportKey("bad-name", `"${propertyName}" cannot be a name`, hint);
  }
  if (keyword === "uniqueItems")
    return place.at(String(params.i)).report("duplicate", "this is given twice", "remove one");
  const subject = place.path.length === 0 ? "the file" : /^\d+$/.test(place.key) ? "this item" : `"${place.key}"`;
  const complaint = keyword === "type" ? `must be of type ${[params.type].flat().join(" or ")}` : error.message;
  const about: string = parentSchema.description ?? "see the spec language in the manual";
  const isBareLimit = typeof place.value === "number" && params.type === "string" && about.includes("ceiling");
  const hint = isBareLimit ? "give the number a name under `ceilings`, and write that name here" : about;
  return place.report("bad-value", `${subject} ${complaint}`, hint);
}

function hintForStrayKey({ key, value }: Place, known: string[]): string {
  // In a { … } on one line, a comma ends the text and what follows becomes a key.
  if (value === null) return "quote text that holds a comma";
  if (key === "optional" || key === "required") return "a field is required unless its name ends in ?";
  return suggest(key, known);
}
