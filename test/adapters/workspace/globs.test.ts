import { spawnSync } from "node:child_process";
import { expect } from "chai";
import fc from "fast-check";
import { Globs } from "#adapters/workspace/globs/globs.js";
import { ScopeError } from "#adapters/workspace/scope-error.js";
import { runs } from "../../support/soak.js";
import { workspaceWith } from "../../support/workspace.js";
import { env, RG } from "../tools/discovery/support.js";

const SCALE = runs(1, 30);

describe("globs", () => {
  it("select the files that ripgrep selects", function () {
    this.timeout(180_000 * SCALE);
    const names = ["a.ts", "b.md", "a+b.ts", "[id].ts", "i.ts", "src", "!x", "é f.ts", "a|b", "@(x)", "1.ts"];
    const files = ["lib", "lib/src.ts", "lib/(app)", "lib/lib", "t/lib"].flatMap((folder) =>
      names.map((name) => `${folder}/${name}`),
    );
    const workspace = workspaceWith(Object.fromEntries([...files, "a.ts"].map((file) => [file, ""])));
    const pieces = [
      "*",
      "**",
      "lib",
      "src",
      "*.ts",
      "*.{ts,md}",
      "(app)",
      "[id].ts",
      "\\[id\\].ts",
      "[!a]*",
      "?.ts",
      "a+b.ts",
      "{lib,t}",
      "a|b",
      "@(x)",
      "é *",
      "[0-9].*",
      "{a.ts,lib/b.md}",
      "**.md",
      "!x",
      "*.{ts}",
      "\\a.ts",
      "{1..3}.ts",
      "*.t{,s}",
      "[]a]*",
      "{**/a.ts,t/**}",
    ];
    const glob = fc
      .tuple(
        fc.constantFrom("", "", "!", "/", "!/"),
        fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 3 }),
        fc.constantFrom("", "", "", "/"),
      )
      .map(([start, parts, end]) => start + parts.join("/") + end);
    const list = (flags: string[]) =>
      spawnSync(RG, ["--files", ...flags], { cwd: workspace, env, encoding: "utf8" })
        .stdout.split("\n")
        .filter(Boolean)
        .sort();

    const property = fc.property(fc.array(glob, { minLength: 1, maxLength: 3 }), (texts) => {
      const globs = new Globs(texts);
      const expected = list(texts.map((text) => `--glob=${text}`));
      for (const base of [".", undefined]) {
        expect(list(globs.pruning(base)).filter((file) => globs.admits(file))).to.eql(expected);
      }
    });
    fc.assert(property, { seed: 7, numRuns: 150 * SCALE, examples: [[["/**"]], [["!/**"]]] });
  });

  it("are compiled or clearly refused, whatever is typed", () => {
    const unit = fc.constantFrom(..."*?[]{},!^-\\/.az(é", "**", "😀", "\ud800");
    const path = `${"a/".repeat(8)}${"a".repeat(12)}`;
    const property = fc.property(fc.string({ unit, maxLength: 40, size: "max" }), (glob) => {
      try {
        expect(new Globs([glob]).admits(path)).to.be.a("boolean");
      } catch (error) {
        expect(error).to.be.instanceOf(ScopeError);
        expect(error.message).to.match(/^The glob .* (is not valid|has over \d+ wildcards)/);
      }
    });
    fc.assert(property, { seed: 8, numRuns: 3000 * SCALE });
  });

  it("refuse what ripgrep refuses", () => {
    for (const glob of ["[a", "{a,b", "a\\", "[z-a]"]) expect(() => new Globs([glob]), glob).to.throw("not valid");
  });
});
