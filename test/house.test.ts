import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect } from "chai";
import { readSpec, specFilesIn } from "../codegen/read/spec.js";
import { catalog } from "../generated/catalog.js";
import { sourceFiles } from "./support/sources.js";
import { PROJECT_ROOT } from "./support/workspace.js";

const FOUNDATION = ["generated", "runtime"];
const PROGRAMS = ["adapters/ripgrep", "adapters/fd", "adapters/git"];
const TOOLS = readdirSync(join(PROJECT_ROOT, "adapters/tools")).map((name) => `adapters/tools/${name}`);

/** What each part may import, besides itself. */
const MAY_IMPORT = {
  codegen: [],
  generated: [],
  runtime: ["generated"],
  ...Object.fromEntries(PROGRAMS.map((program) => [program, FOUNDATION])),
  "adapters/workspace": [...FOUNDATION, ...PROGRAMS],
  ...Object.fromEntries(TOOLS.map((tool) => [tool, [...FOUNDATION, ...PROGRAMS, "adapters/workspace"]])),
  "adapters/hosts": FOUNDATION,
  "adapters/soffit": [...FOUNDATION, ...PROGRAMS, "adapters/workspace", ...TOOLS, "adapters/hosts", "codegen"],
};

const specifiersIn = (text: string) =>
  [...text.matchAll(/(?:\bfrom |\bimport\(\s*|^import )"([^"]+)"/gm)].map(([, specifier]) => specifier);

/** The project's own imports, as pairs of source paths. */
const importsIn = (files) =>
  files.flatMap(({ path, text }) =>
    specifiersIn(text)
      .filter((specifier) => /^\..*\.js$/.test(specifier) || specifier.startsWith("#"))
      .map((specifier) => [path, posix.join(posix.dirname(path), specifier.replace("#", "/#")).replace(/js$/, "ts")]),
  );

/** Circles among the entries of any one folder, where a subfolder stands for all that is in it. */
function findCircles(imports: string[][]): string[] {
  const edges = new Map<string, Set<string>>();
  for (const [from, to] of imports.map((pair) => pair.map((path) => path.split("/")))) {
    const depth = from.findIndex((name, index) => name !== to[index]) + 1;
    const [source, target] = [from, to].map((names) => names.slice(0, depth).join("/"));
    edges.set(source, (edges.get(source) ?? new Set()).add(target));
  }
  const wayBack = (start: string, at: string, seen: Set<string>): string[] | undefined => {
    for (const next of edges.get(at) ?? []) {
      if (next === start) return [at, start];
      const way = !seen.has(next) && wayBack(start, next, seen.add(next));
      if (way) return [at, ...way];
    }
    return undefined;
  };
  const folders = [...edges.keys()].filter((entry) => !entry.endsWith(".ts"));
  return folders.flatMap((folder) => wayBack(folder, folder, new Set())?.join(" → ") ?? []);
}

describe("the house", () => {
  const shipped = ["generated", "runtime", "adapters"].flatMap((folder) => sourceFiles(folder));
  const all = [...shipped, ...sourceFiles("codegen")];
  const partOf = (path: string) => Object.keys(MAY_IMPORT).find((part) => path.startsWith(`${part}/`));

  it("has a part for every source file", () => {
    expect(all.map(({ path }) => path).filter((path) => !partOf(path))).to.deep.equal([]);
  });

  for (const [part, allowed] of Object.entries(MAY_IMPORT)) {
    it(`lets ${part} import ${allowed.join(", ") || "nothing of the project"}`, () => {
      const strays = importsIn(all.filter(({ path }) => partOf(path) === part))
        .filter(([, target]) => target.includes("#") || ![part, ...allowed].includes(partOf(target)))
        .map((pair) => pair.join(" → "));
      expect(strays).to.deep.equal([]);
    });
  }

  it("has no circle between folders", () => {
    const circular = [
      ["top/a/x.ts", "top/b/y.ts"],
      ["top/b/z.ts", "top/a/w.ts"],
    ];
    expect(findCircles(circular)).to.include("top/a → top/b → top/a");
    const handWritten = all.filter(({ path }) => !path.startsWith("generated/"));
    expect(findCircles(importsIn(handWritten))).to.deep.equal([]);
  });

  it("names no tool in the runtime or the hosts", () => {
    const general = shipped.filter(({ path }) => ["runtime", "adapters/hosts"].includes(partOf(path)));
    const names = Object.keys(catalog);
    expect(names).to.include("discover_candidate_files");
    const mentions = general.flatMap(({ path, text }) =>
      names.filter((name) => text.includes(name)).map((name) => `${path}: ${name}`),
    );
    expect(mentions).to.deep.equal([]);
  });

  it("has no file that only passes an import on, but for the package's entry points", () => {
    const { exports } = JSON.parse(readFileSync(join(PROJECT_ROOT, "package.json"), "utf8"));
    const entries = Object.values(exports).map((entry) =>
      (entry.default ?? entry).replace(/^\.\/dist\/(.*)js$/, "$1ts"),
    );
    const passOn = all
      .filter(({ path, text }) => !path.startsWith("generated/") && /^(export [^;=]* from "[^"]+";\s*)+$/.test(text))
      .map(({ path }) => path);
    expect(passOn).to.include("adapters/soffit/index.ts");
    expect(entries).to.include.members(passOn);
  });

  it("imports TypeBox only in the public schemas, since Pi installs no peers", () => {
    const users = shipped.filter(({ text }) => specifiersIn(text).some((specifier) => specifier.includes("typebox")));
    expect(users.map(({ path }) => posix.basename(path))).to.satisfy(
      (names) => names.length > 0 && names.every((name) => name === "schemas.ts"),
    );
  });

  it("has code that reads each ceiling which the spec leaves to an adapter", () => {
    const handWritten = shipped.filter(({ path }) => !path.startsWith("generated/"));
    const unread = readSpec(specFilesIn(join(PROJECT_ROOT, "spec"))).flatMap(({ name: contract, ceilings }) =>
      ceilings
        .filter(
          ({ name, overflow }) =>
            overflow && !handWritten.some(({ text }) => new RegExp(`(ceilings|limits)\\.${name}\\b`, "i").test(text)),
        )
        .map(({ name }) => `${contract}.${name}`),
    );
    expect(unread).to.deep.equal([]);
  });
});
