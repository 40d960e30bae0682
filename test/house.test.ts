import { readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { expect } from "chai";
import { readSpec, specFilesIn } from "../codegen/read/spec.js";
import { sourceFiles } from "./support/sources.js";
import { PROJECT_ROOT } from "./support/workspace.js";

const FOUNDATION = ["generated", "runtime"];
const BACK_ENDS = readdirSync(join(PROJECT_ROOT, "adapters"))
  .filter((name) => !["sdk", "cli", "mcp", "pi"].includes(name))
  .map((name) => `adapters/${name}`);

/** What each part may import, besides itself. */
const MAY_IMPORT = {
  codegen: [],
  generated: [],
  runtime: ["generated"],
  ...Object.fromEntries(BACK_ENDS.map((backEnd) => [backEnd, FOUNDATION])),
  "adapters/d9": [...FOUNDATION, "adapters/fd", "adapters/ripgrep"],
  "adapters/sdk": [...FOUNDATION, ...BACK_ENDS],
  "adapters/cli": [...FOUNDATION, "adapters/sdk", "adapters/mcp"],
  "adapters/mcp": [...FOUNDATION, "adapters/sdk"],
  "adapters/pi": [...FOUNDATION, "adapters/sdk"],
};

const importsOf = (text: string) =>
  [...text.matchAll(/(?:\bfrom |\bimport\(|^import )"([^"]+)"/gm)].map(([, specifier]) => specifier);

describe("the house", () => {
  const shipped = ["generated", "runtime", "adapters"].flatMap((folder) => sourceFiles(folder));

  for (const [part, allowed] of Object.entries(MAY_IMPORT)) {
    it(`lets ${part} import ${allowed.join(", ") || "nothing of the project"}`, () => {
      const strays = sourceFiles(part).flatMap(({ path, text }) =>
        importsOf(text)
          .filter((specifier) => /^\..*\.js$/.test(specifier) || specifier.startsWith("#"))
          .map((specifier) => posix.join(posix.dirname(path), specifier.replace("#", "/#")))
          .filter(
            (target) => target.includes("#") || ![part, ...allowed].some((folder) => target.startsWith(`${folder}/`)),
          )
          .map((target) => `${path} → ${target}`),
      );
      expect(strays).to.deep.equal([]);
    });
  }

  it("imports TypeBox only in the public schemas, since Pi installs no peers", () => {
    const users = shipped.filter(({ text }) => importsOf(text).some((specifier) => specifier.includes("typebox")));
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
