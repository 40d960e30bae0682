import { rmSync, writeFileSync } from "node:fs";
import { expect } from "chai";
import { soffit } from "../../../../support/cli.js";
import { fullNames, gameUser, KEYS, search, symbol } from "../game-project.js";
import { coreFiles, newUser, packageFiles, projectFiles } from "./fixtures.js";

/** What `pattern` captures of a report, which must hold it. */
function hint({ report }, pattern: RegExp): string {
  expect(report).to.match(pattern);
  return pattern.exec(report)[1];
}

/** Calls the tool that a hint names. */
const follow = (user, tool: string, args: object) => user.ok(tool.replace("unity_docs_", ""), args);

describe("each hint of a docs report helps", () => {
  it("to leave out the corpus", async () => {
    for (const narrowed of [{ corpus: "Package" }, { corpus: "Package", docset: "unity-6000.4" }]) {
      const argument = hint(await search("kilograms", narrowed), /Leave out (\w+)\./);
      expect((await search("kilograms", { ...narrowed, [argument]: undefined })).rows).not.to.eql([]);
    }
  });

  it("to search for what is no symbol or page", async () => {
    const user = await gameUser();
    const misses = [await symbol("kilograms"), await user.fails("page_not_found", "show", { page: "kilograms" })];
    for (const miss of misses) {
      const { rows } = await follow(user, hint(miss, /(?:Try|with) (\w+)\./), { query: "kilograms" });
      expect((await user.ok("show", { page: rows[0].pageId })).report).to.include("kilograms");
    }
  });

  it("to search a docset that has no symbols", async () => {
    const user = newUser({ "notes/Ropes.md": "Call `Rope.Cut` to let go." });
    await user.ok("build_docset", { sourcePath: "notes" });
    const tool = hint(await user.ok("symbol", { name: "Rope.Cut" }), /Only (\w+) finds the API of notes/);
    expect((await follow(user, tool, { query: "Rope.Cut" })).report).to.include("to let go");
  });

  it("to name the type or raise the limit, when more symbols have the name", async () => {
    const limit = Number(
      hint(await symbol("AddForce", { limit: 1 }), /2 more .* Put its type before it, or use limit: (\d+)/),
    );
    const all = await symbol("AddForce", { limit });
    expect(all.rows).to.have.length(3);
    expect(all.report).not.to.include("more have");
    expect(fullNames(await symbol("Cloth.AddForce", { limit: 1 }))).to.eql(["UnityEngine.Cloth.AddForce"]);
  });

  it("to look a type up for all its members, and to go on by the cursor, on the command line too", async () => {
    const user = await gameUser();
    const first = await follow(user, hint(await search("KeyCode values"), /… (\w+) lists all 600/), {
      name: "KeyCode",
    });
    const cursor = hint(first, /cursor: "(\S+)"/);
    expect((await symbol("KeyCode", { cursor })).report).to.include(KEYS.at(-1));
    for (const [command, last] of [
      [["symbol", "KeyCode"], KEYS.at(-1)],
      [["show", "Rigidbody.AddForce"], "int spare"],
    ]) {
      const { stdout } = await soffit(["docs", ...command], user);
      const flag = hint({ report: stdout }, /(--cursor [\w-]+)/).split(" ");
      expect((await soffit(["docs", ...command, ...flag], user)).stdout).to.include(last);
    }
  });

  it("to ask for a later section", async () => {
    const { ok } = await gameUser();
    const page = { page: "UnityEngine.UI.Button", maxChars: 500 };
    for (const name of hint(await ok("show", page), /Later sections: (.*)\]/).split("; ")) {
      expect((await ok("show", { ...page, sections: [name] })).sections[0].headingPath).to.equal(name);
    }
  });

  it("to choose among the pages of several docsets", async () => {
    const { ok, fails } = await gameUser();
    const references = hint(await fails("ambiguous_page", "show", { page: "Button.onClick" }), /one of (.*)\.$/).split(
      ", ",
    );
    expect(references).to.have.length(2);
    for (const page of references) expect((await ok("show", { page })).report.slice(0, 200)).to.include("onClick");
  });

  it("to name a docset that exists", async () => {
    const { fails } = await gameUser();
    for (const docset of hint(
      await fails("unknown_docset", "search", { query: "a", docset: "nope" }),
      /Docsets: (.*)\./,
    ).split(", ")) {
      expect((await search("button", { docset })).rows).not.to.eql([]);
    }
  });

  it("to build what is not set up, is missing or is damaged", async () => {
    const user = newUser(coreFiles());
    const source = { sourcePath: ".", version: "6000.4" };
    const mend = async (pattern: RegExp, more = {}) => {
      const tool = hint(await user.fails("source_unavailable", "search", { query: "wick" }), pattern);
      const { dbPath } = await follow(user, tool, { ...source, ...more });
      expect((await user.ok("search", { query: "wick" })).rows).not.to.eql([]);
      return dbPath;
    };
    rmSync(await mend(/(unity_docs_build_database)/));
    writeFileSync(await mend(/Build it with (\w+)/), "spoilt");
    await mend(/Rebuild it with force: true, through (\w+)/, { force: true });
  });

  it("to sync a project whose packages are not built", async () => {
    const user = newUser({
      ...coreFiles("docs/"),
      ...projectFiles("6000.4.2f1"),
      ...packageFiles("Packages/tool/"),
      "Packages/manifest.json": "{}",
    });
    await user.ok("build_database", { sourcePath: "docs", version: "6000.4" });
    await follow(user, hint(await user.ok("search", { query: "polishes" }), /(unity_docs_sync)/), {});
    expect(await user.ok("search", { query: "polishes" })).to.include({ completeness: "complete", observedRows: 1 });
  });
});
