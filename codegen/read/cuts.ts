import type { Field, Operation, Shape, Type } from "../model.js";
import { isCut, loweringArguments, partsOf, shapesUnder, splitField, tallyPaths } from "../walk.js";
import { suggest } from "./problem.js";
import type { Place } from "./source.js";
import { UNREADABLE } from "./types.js";

type Places = ReadonlyMap<Field, Place>;

const fieldsUnder = (shapes: Shape[]): Field[] => shapesUnder(shapes).flatMap(({ fields }) => fields);

/** Only a result needs flags. A failure's text, like its message, shows a cut by its ellipsis. */
export function reportUnflaggedClips(result: Shape, places: Places): void {
  if (tallyPaths(result, "clipped").length > 0) return;
  // A page splits this text, and so never clips it.
  const split = splitField(result)?.type;
  const isSilent = (type: Type): boolean =>
    type.kind === "text" && isCut(type) && !type.flag && !type.omitted && type !== split;
  reportSilent(result, isSilent, "give it a `flag` or an `omitted` count, or the result a { tally: clipped }", places);
}

export function reportUncountedItems(dto: Shape, places: Places): void {
  if (tallyPaths(dto, "omitted").length > 0) return;
  const isSilent = (type: Type): boolean => type.kind === "list" && isCut(type) && !type.omitted;
  reportSilent(dto, isSilent, "give it an `omitted` count, or the DTO a { tally: omitted }", places);
}

function reportSilent(dto: Shape, isSilent: (type: Type) => boolean, hint: string, places: Places): void {
  for (const field of fieldsUnder([dto]).filter(({ type }) => partsOf(type).some(isSilent))) {
    places.get(field)?.reportKey("silent-cut", `"${field.name}" could be cut without a trace`, hint);
  }
}

/** Reports each `lowerBy` that is an integer argument of no operation which returns its field. */
export function reportUnknownArguments(operations: Operation[], places: Places): void {
  const offered = new Map<Field, string[]>();
  for (const { input, success, failure } of operations) {
    const integers = input.fields.filter(({ type }) => type === UNREADABLE || (type.kind === "number" && type.integer));
    for (const field of fieldsUnder([success, failure])) {
      offered.set(field, [...(offered.get(field) ?? []), ...integers.map(({ name }) => name)]);
    }
  }
  for (const [field, known] of offered) {
    const place = places.get(field);
    for (const name of partsOf(field.type).flatMap(loweringArguments)) {
      if (!place || known.includes(name)) continue;
      // One that comes with a named type is reported where the type is used.
      const reference = [place, place.at("pool"), place.at("of")]
        .map((owner) => owner.at("lowerBy"))
        .find(({ value }) => value === name);
      (reference ?? place).report("unknown-argument", `no integer argument "${name}"`, suggest(name, known));
    }
  }
}
