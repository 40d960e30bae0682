import { pascalCase } from "change-case";
import {
  type Field,
  type Operation,
  type Path,
  RUNTIME_FAILURES,
  type Scalar,
  type Shape,
  type Type,
} from "../model.js";
import { partsOf, shapesUnder, tallyPaths } from "../walk.js";
import type { ErrorsEntry, OperationEntry } from "./language.js";
import { follow } from "./links.js";
import { suggest } from "./problem.js";
import type { Shapes } from "./shapes.js";
import type { Place } from "./source.js";
import { pathOf, UNREADABLE } from "./types.js";

/** What all operations of a contract share. */
export interface Errors {
  shape: Shape;
  failureCodes: Operation["failureCodes"];
}

const required = (name: string, type: Type): Field => ({ name, type, optional: false });

export function readErrors(place: Place, shapes: Shapes): Errors {
  const { codes: meanings, runtime } = place.value as ErrorsEntry;
  const known = Object.keys(meanings);
  for (const code of place.at("runtime").children()) {
    const name = String(code.value);
    if (!known.includes(name)) code.report("unknown-code", `no error code "${name}"`, suggest(name, known));
  }
  const values = known.map((value) => ({ value, doc: meanings[value] }));
  const codes = shapes.define({ kind: "enum", name: "ErrorCode", values });
  const message: Type = { kind: "text", policy: "clip", ceiling: shapes.ceilings.use(place.at("message"), "utf16") };
  const fields = [required("code", codes), { ...required("message", message), doc: "The cause and the remedy." }];
  const failureCodes = RUNTIME_FAILURES.map((failure) => [failure, runtime[failure] ?? runtime.unexpected]);
  return {
    shape: { name: shapes.reserve("ToolError"), fields },
    failureCodes: Object.fromEntries(failureCodes),
  };
}

export function readOperation(
  place: Place,
  constants: Record<string, Scalar>,
  errors: Errors,
  shapes: Shapes,
): Operation {
  const { ceilings } = shapes;
  const entry = (place.value ?? {}) as OperationEntry;
  const typeName = pascalCase(place.key);
  const envelope = { ...constants, operation: entry.operation ?? place.key };
  const head = (ok: boolean): Field[] =>
    Object.entries({ ...envelope, ok }).map(([name, value]) => required(name, { kind: "const", value }));
  const read = (suffix: string, key: string, leading?: Field[]): Shape =>
    shapes.readShape(shapes.reserve(typeName + suffix), place.at(key), leading);
  for (const suffix of ["Arguments", "Result", "Evidence", "Output", "Types"]) shapes.reserve(typeName + suffix);

  const failureHead = [...head(false), required("error", { kind: "shape", shape: errors.shape })];
  const failure = read("Failure", "evidence", failureHead);
  // A call can fail before there is any evidence.
  failure.fields = failure.fields.map((field) =>
    failureHead.includes(field) || field.optional ? field : { ...field, optional: true },
  );
  const success = read("Success", "result", head(true));
  const operation: Operation = {
    name: place.key,
    typeName,
    title: entry.title,
    doc: entry.doc,
    readOnly: entry.readOnly ?? false,
    openWorld: entry.openWorld ?? false,
    envelope,
    failureCodes: errors.failureCodes,
    input: read("Input", "input"),
    success,
    failure,
    budget: ceilings.use(place.at("budget"), "json-bytes"),
    shed: place
      .at("shed")
      .children()
      .map((path) => readShedPath(path, success)),
    report: place
      .at("report")
      .children()
      .map((cut) => ({
        ceiling: ceilings.use(cut.at("clip"), "utf16", "bytes"),
        flag: readReportFlag(cut.at("flag"), success),
      })),
    response: ceilings.useIfGiven(place.at("response"), "json-bytes"),
    deadline: ceilings.useIfGiven(place.at("deadline"), "milliseconds", "seconds"),
  };
  reportSilentCuts(success, shapes);
  for (const { name } of shapesUnder([operation.input, success, failure]).filter(({ open }) => open)) {
    place.reportKey("unbounded", `it uses ${name}, which is open`, "remove `$open`: a tool's shapes are closed");
  }
  return operation;
}

function readShedPath(place: Place, success: Shape): Path {
  const path = String(place.value).split(".");
  const type = follow(success, path, place)?.at(-1)?.type;
  if (type && type !== UNREADABLE && !(type.kind === "list" && type.policy === "first")) {
    place.report("bad-link", `"${place.value}" cannot be shed`, "name a `first` list, so that its losses are counted");
  }
  return path;
}

function readReportFlag(place: Place, success: Shape): Path | undefined {
  const path = pathOf(place.value?.toString());
  const fields = path && follow(success, path, place);
  const flag = fields?.pop();
  // The flag is set after the DTO is measured, so setting it must not add bytes.
  if (flag && (flag.type.kind !== "boolean" || flag.optional || fields?.some(({ type }) => type.kind !== "shape"))) {
    place.report("bad-link", `"${place.value}" cannot flag the report`, "name a required boolean outside any list");
  }
  return path;
}

function reportSilentCuts(success: Shape, shapes: Shapes): void {
  const talliesClips = tallyPaths(success, "clipped").length > 0;
  const talliesOmissions = tallyPaths(success, "omitted").length > 0;
  for (const field of shapesUnder([success]).flatMap((shape) => shape.fields)) {
    for (const type of partsOf(field.type)) {
      const report = (hint: string): void =>
        shapes.placeOf(field)?.reportKey("silent-cut", `"${field.name}" could be cut without a trace`, hint);
      if (type.kind === "text" && type.policy === "clip" && !type.flag && !talliesClips) {
        report("give it a `flag`, or the result a { tally: clipped }");
      }
      if (type.kind === "list" && type.policy === "first" && !type.omitted && !talliesOmissions) {
        report("give it an `omitted` count, or the result a { tally: omitted }");
      }
    }
  }
}

/** Reports each `lowerBy` that is an integer argument of no operation which returns its field. */
export function reportUnknownArguments(operations: Operation[], shapes: Shapes): void {
  const offered = new Map<Field, string[]>();
  for (const { input, success } of operations) {
    const integers = input.fields.filter(({ type }) => type === UNREADABLE || (type.kind === "number" && type.integer));
    for (const field of shapesUnder([success]).flatMap((shape) => shape.fields)) {
      offered.set(field, [...(offered.get(field) ?? []), ...integers.map(({ name }) => name)]);
    }
  }
  for (const [field, known] of offered) {
    const place = shapes.placeOf(field);
    for (const reference of place
      ? [place.at("lowerBy"), place.at("pool").at("lowerBy"), place.at("of").at("lowerBy")]
      : []) {
      if (typeof reference.value !== "string" || known.includes(reference.value)) continue;
      reference.report("unknown-argument", `no integer argument "${reference.value}"`, suggest(reference.value, known));
    }
  }
}
