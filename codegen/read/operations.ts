import { camelCase, pascalCase } from "change-case";
import { type Field, type Operation, type Path, type Scalar, type Shape, type Type } from "../model.js";
import { jsonBytes } from "../support/json-size.js";
import { RUNTIME_FAILURES } from "../support/operation.js";
import { fieldsAt, isCut, isPaged, shapesUnder } from "../walk.js";
import { reportUncountedItems, reportUnflaggedClips } from "./cuts.js";
import type { ErrorsEntry, OperationEntry } from "./language.js";
import { follow } from "./links.js";
import { addPageFields } from "./pages.js";
import { suggest } from "./problem.js";
import type { Shapes } from "./shapes.js";
import type { Place } from "./source.js";
import { pathOf, UNREADABLE } from "./types.js";

/** What all operations of a contract share. */
export interface Errors {
  shape: Shape;
  /** The size of the longest error in plain letters. */
  bytes: number;
  failureCodes: Operation["failureCodes"];
}

/** An operation becomes a constant, so it needs a name that JavaScript and the generated files leave free. */
const TAKEN_NAMES = new Set(
  `arguments await break case catch class const continue debugger default delete do else enum eval export extends false
  finally for function if implements import in instanceof interface let new null package private protected public return
  static super switch this throw true try typeof undefined var void while with yield
  bounders catalog ceilings checkCursor contracts defineContract describe failureCodes listings operations validators`.split(
    /\s+/,
  ),
);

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
  const ceiling = shapes.ceilings.useForField(place.at("message"), "utf16");
  const message: Type = { kind: "text", policy: "clip", ceiling };
  const fields = [required("code", codes), { ...required("message", message), doc: "The cause and the remedy." }];
  const given: Record<string, string | undefined> = { cursor: runtime.input, ...runtime };
  const failureCodes = RUNTIME_FAILURES.map((failure) => [failure, given[failure] ?? runtime.unexpected]);
  return {
    shape: { name: shapes.reserve("ToolError"), fields },
    bytes: Math.max(...known.map((code) => jsonBytes({ code, message: "" }))) + ceiling.max,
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
  if (TAKEN_NAMES.has(camelCase(place.key))) {
    place.reportKey("bad-name", `generated code cannot use "${place.key}"`, `add a word, as in ${place.key}_item`);
  }
  const envelope = { ...constants, operation: entry.operation ?? place.key };
  const head = (ok: boolean): Field[] =>
    Object.entries({ ...envelope, ok }).map(([name, value]) => required(name, { kind: "const", value }));
  const read = (suffix: string, key: string, leading?: Field[]): Shape =>
    shapes.readShape(shapes.reserve(typeName + suffix), place.at(key), leading);
  for (const suffix of ["Arguments", "Result", "Evidence", "Output", "Types"]) shapes.reserve(typeName + suffix);

  const failureHead = [...head(false), required("error", { kind: "shape", shape: errors.shape })];
  const failure = read("Failure", "evidence", failureHead);
  reportUncountedItems(failure, shapes.places);
  // A call can fail before there is any evidence.
  failure.fields = failure.fields.map((field) =>
    failureHead.includes(field) || field.optional ? field : { ...field, optional: true },
  );
  const success = read("Success", "result", head(true));
  const input = read("Input", "input");
  const operation: Operation = {
    name: place.key,
    typeName,
    title: entry.title,
    doc: entry.doc,
    readOnly: entry.readOnly ?? false,
    openWorld: entry.openWorld ?? false,
    envelope,
    failureCodes: errors.failureCodes,
    input,
    success,
    failure,
    budget: ceilings.use(place.at("budget"), "json-bytes"),
    shed: place
      .at("shed")
      .children()
      .map((path) => readShedPath(path, success)),
    paged: addPageFields(input, success, shapes),
    report: place
      .at("report")
      .children()
      .map((cut) => ({
        ceiling: ceilings.use(cut.at("clip"), "utf16", "bytes"),
        keep: (["last", "ends"] as const).find((part) => part === cut.at("keep").value),
        flag: readReportFlag(cut.at("flag"), success),
      })),
    response: ceilings.useIfGiven(place.at("response"), "json-bytes"),
    deadline: ceilings.useForTimer(place.at("deadline")),
  };
  reportUnflaggedClips(success, shapes.places);
  reportUncountedItems(success, shapes.places);
  reportTightBudget(operation, errors, place.at("budget"));
  for (const { name } of shapesUnder([operation.input, success, failure]).filter(({ open }) => open)) {
    place.reportKey("unbounded", `it uses ${name}, which is open`, "remove `$open`: a tool's shapes are closed");
  }
  return operation;
}

/** An answer that does not fit becomes a bare failure, so that much must always fit. */
function reportTightBudget({ envelope, budget }: Operation, errors: Errors, place: Place): void {
  const bytes = jsonBytes({ ...envelope, ok: false, error: {} }) + errors.bytes - jsonBytes({});
  // After another problem, the figures may be stand-ins.
  if (bytes <= budget.max || place.source.problems.length > 0) return;
  place.report(
    "tight-budget",
    `a failure alone can take ${bytes} bytes`,
    `raise "${budget.name}", or shorten messages`,
  );
}

function readShedPath(place: Place, success: Shape): Path {
  const path = String(place.value).split(".");
  const type = follow(success, path, place)?.at(-1)?.type;
  if (type && isPaged(type)) {
    place.report("bad-link", `"${place.value}" is paged`, "remove it here: a page always gives way first");
  } else if (type && type !== UNREADABLE && !fieldsAt(success, path).some((field) => isCut(field.type))) {
    place.report("bad-link", `"${place.value}" cannot be shed`, "name a `clip` string, or a first, last or ends list");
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
