import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, resolve, sep } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { camelCase } from "change-case";
import type { Contract, Scalar } from "../model.js";
import { rootShapes, shapesUnder } from "../walk.js";
import { Ceilings } from "./ceilings.js";
import { reportUnknownArguments } from "./cuts.js";
import { reportUnfilledDefaults } from "./defaults.js";
import { checkGrammar } from "./grammar.js";
import { type Errors, readErrors, readOperation } from "./operations.js";
import { reportMisplacedPages } from "./pages.js";
import { AuthorError, formatProblems } from "./problem.js";
import { checkRecursion } from "./recursion.js";
import { Shapes } from "./shapes.js";
import { type Place, Source, type SpecFile } from "./source.js";

const NAMES_IN_GENERATED_CODE = [
  "Array",
  "Cuts",
  "Fitting",
  "FreeJson",
  "Integer",
  "JsonSize",
  "Levels",
  "Number",
  "Object",
  "Omit",
  "Operation",
  "Paging",
  "Record",
  "Sheddable",
  "Violation",
  "Within",
];

export const isSpecFile = (name: string): boolean => /^[^.].*\.ya?ml$/i.test(basename(name));

export function specFile(path: string, bytes: Uint8Array): SpecFile {
  // A lone CR ends a line in YAML, but not for its parser.
  return { path, text: legacyHookDecode(bytes).replace(/\r\n?/g, "\n") };
}

export function specFilesIn(folder: string): SpecFile[] {
  const stats = statSync(folder, { throwIfNoEntry: false });
  if (stats?.isFile()) throw new AuthorError(`${folder} is a file. Name its folder with --spec.`);
  const paths = (stats ? readdirSync(folder) : [])
    .filter(isSpecFile)
    .sort()
    .map((name) => join(folder, name));
  if (paths.length === 0) throw new AuthorError(`${folder} holds no .yaml file. Name the spec's folder with --spec.`);
  return paths.map((path) => specFile(path, readFileSync(path)));
}

/** The checked model of a spec. Throws an `AuthorError` that lists every problem in it. */
export function readSpec(files: SpecFile[]): Contract[] {
  const sources = files.map((file) => new Source(file));
  const roots = sources.flatMap(({ root }) => root ?? []);
  const contracts = roots.map(readContract);
  const contractNames = roots.map((root) => root.at("contract")).filter(({ value }) => typeof value === "string");
  const operations = roots.flatMap((root) => root.at("operations").children());
  reportNamesakes("contract", contractNames, ({ value }) => String(value));
  reportNamesakes("operation", operations, ({ key }) => key);

  const problems = sources.flatMap((source) => source.problems);
  if (problems.length > 0) throw new AuthorError(formatProblems(problems));
  return contracts;
}

function readContract(root: Place): Contract {
  const followsGrammar = checkGrammar(root);
  const ceilings = new Ceilings(root.at("ceilings"), followsGrammar);
  const shapes = new Shapes(root, ceilings, followsGrammar);

  for (const name of NAMES_IN_GENERATED_CODE) shapes.reserve(name);

  const section = root.at("errors");
  const errors =
    section.value !== undefined && followsGrammar(section) ? readErrors(section, shapes) : ceilings.skip(section);
  shapes.resolveAll();
  const version = Number(root.at("version").value);
  const written = root.at("envelope").children();
  const constants = Object.fromEntries(
    written.map(({ key, value }) => [key, value === "$version" ? version : (value as Scalar)]),
  );
  const operations = root
    .at("operations")
    .children()
    .map((place) => readOperation(place, constants, errors ?? UNREADABLE_ERRORS, shapes));
  reportUnknownArguments(operations, shapes.places);
  reportUnfilledDefaults(operations, shapes.places);
  for (const place of root.at("operations").children()) if (!followsGrammar(place)) ceilings.skip(place);
  ceilings.reportUnused();
  const allShapes = shapesUnder([...shapes.shapes, ...rootShapes(operations)]);
  checkRecursion(allShapes, shapes.places);
  const results = operations.map(({ success }) => success);
  reportMisplacedPages(results, allShapes, shapes.places);

  return {
    name: String(root.at("contract").value),
    source: resolve(root.source.file.path).split(sep).slice(-2).join("/"),
    version,
    doc: String(root.at("doc").value),
    ceilings: ceilings.all,
    shapes: allShapes,
    enums: shapes.enums,
    operations,
  };
}

/** Stands in for errors that have been reported, so that the operations are still checked. */
const UNREADABLE_ERRORS: Errors = {
  shape: { name: "", fields: [] },
  bytes: 0,
  failureCodes: {} as Errors["failureCodes"],
};

/** Generated code writes `get_item` and `get-item` alike, so they count as one name. */
function reportNamesakes(what: string, places: Place[], nameOf: (place: Place) => string): void {
  for (const place of places) {
    const first = places.find((other) => camelCase(nameOf(other)) === camelCase(nameOf(place))) ?? place;
    if (first === place) continue;
    place.report("duplicate", `${what} "${nameOf(first)}" is also in ${first.source.file.path}`, "rename one");
  }
}
