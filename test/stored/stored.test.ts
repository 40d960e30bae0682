import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { createClient } from "soffit";
import { titleWord, wordsOf } from "#adapters/tools/unity-docs/search/words.js";
import { FORMAT_VERSION, withUnrecordedLack } from "#adapters/tools/unity-docs/store/format.js";
import { keyOf, parseName } from "#adapters/tools/unity-docs/symbols/name.js";
import { Vocabulary } from "#runtime/text/vocabulary.js";
import { newUser, packageFiles } from "../adapters/tools/unity-docs/operations/fixtures.js";
import { KEY, numberedFiles, startSystem1 } from "../support/system1.js";
import { cleanEnv, PROJECT_ROOT, workspaceWith, writeFiles } from "../support/workspace.js";

// Release 0.1.0 wrote the files in `0.1.0/`, and `answers.json` is what it answered from them. Never write them anew.
const stored = (name: string) => readFileSync(join(PROJECT_ROOT, "test/stored", name));
const storedJson = (name: string) => JSON.parse(stored(name).toString());

/** A stored file as the same user would have it with another home and project. */
function relocated(name: string, home: string, project: string): string {
  return stored(name).toString().replaceAll("/tmp/released/home", home).replaceAll("/tmp/released/project", project);
}

describe("docs that release 0.1.0 stored", () => {
  const { pages, symbols } = storedJson("0.1.0/answers.json");
  const DOCSETS = ["unity-6000.4.2f1", "com.example.sails"];

  function upgradedUser(files = {}) {
    const user = newUser(files);
    writeFiles(join(user.home, ".pi/unity-docs"), {
      "config.json": relocated("0.1.0/config.json", user.home, user.cwd),
      "6000.4.2f1/unity_docs.sqlite": stored("0.1.0/core.sqlite"),
      "com.example.sails/unity_docs.sqlite": stored("0.1.0/package.sqlite"),
    });
    return user;
  }
  const user = upgradedUser();

  it("show every page whole", async () => {
    for (const [page, { title, sections }] of Object.entries(pages)) {
      const shown = await user.ok("show", { page });
      expect(shown.page.title).to.equal(title);
      expect(shown.sections.map(({ headingPath, text }) => ({ headingPath, text }))).to.eql(sections);
    }
  });

  it("find every page by each word of its text", async () => {
    for (const [pageId, { sections }] of Object.entries(pages)) {
      const prose = sections.map(({ text }) => text.replace(/```\w+/g, "")).join(" ");
      for (const query of new Set(prose.match(/\p{L}{5,}/gu))) {
        const { rows, completeness } = await user.ok("search", { query, limit: 50 });
        const found = rows.map((row) => row.pageId);
        expect(found, query).to.include(pageId);
        expect(completeness).to.equal("complete");
      }
    }
  });

  it("resolve every kind of symbol", async () => {
    for (const [name, row] of Object.entries(symbols)) {
      expect((await user.ok("symbol", { name })).rows[0], name).to.include(row);
    }
  });

  it("pass validation", async () => {
    const { passed, failed } = await user.ok("validate");
    expect(passed).to.be.above(0);
    expect(failed).to.equal(0);
  });

  it("are said to gain from a rebuild, until they have had one", async () => {
    const user = upgradedUser(packageFiles("sails/", { name: "com.example.sails" }));
    const outdated = ({ docsets }) => docsets.filter((docset) => docset.outdated).map(({ docsetId }) => docsetId);
    const before = await user.ok("info");
    expect(outdated(before)).to.eql(DOCSETS);
    expect(before.report).to.include("rebuild");
    await user.ok("build_docset", { sourcePath: "sails", force: true });
    expect(outdated(await user.ok("info"))).to.eql(["unity-6000.4.2f1"]);
  });

  it("are partial if they are Unity's own and have no API, as a limit left them", async () => {
    const { metadata } = (await user.ok("info")).docsets[0];
    expect(metadata.lacks).to.equal(undefined);
    expect(withUnrecordedLack({ ...metadata, symbolCount: "0" }).lacks).to.include("limit");
  });

  it("are still searched after another build has rewritten config.json", async () => {
    const user = upgradedUser(packageFiles("tool/"));
    const before = user.config();
    await user.ok("build_docset", { sourcePath: "tool" });
    expect(user.config().databases).to.eql(before.databases);
    expect(user.config().docsets).to.deep.include(before.docsets);
    const { coverage } = await user.ok("search", { query: "bowline" });
    expect(coverage.map(({ docsetId }) => docsetId)).to.include.members(DOCSETS);
  });
});

describe("ranking settings that release 0.1.0 stored", () => {
  it("keep their approval, and the calls that a session has spent", async () => {
    const service = await startSystem1();
    const files = numberedFiles(3);
    const workspaceRoot = workspaceWith({ ".ai/system1.json": stored("0.1.0/system1.json"), ...files });
    const env = cleanEnv({ TYPESAFE_API_KEY: KEY, TYPESAFE_BASE_URL: service.url });
    const approval = relocated("0.1.0/approval.json", env.HOME, workspaceRoot);
    const ledgerName = hash("sha256", JSON.stringify([workspaceRoot, "voyage"]));
    writeFiles(env.HOME, {
      [`.config/soffit/approvals/${hash("sha256", workspaceRoot)}.json`]: approval,
      [`.local/state/soffit/calls-v1/${ledgerName}`]: stored("0.1.0/ledger"),
    });
    const client = createClient({ workspaceRoot, env, sessionId: "voyage" });
    try {
      await client.call("ask_system1_files", { task: "round the tax", paths: Object.keys(files) });
      // The configuration allows a session three calls, and the ledger holds two.
      expect(service.requests).to.have.length(1);
    } finally {
      await client.close();
      await service.stop();
    }
  });
});

describe("the docs database's format version", () => {
  function termsOf(text: string): string {
    const vocabulary = new Vocabulary();
    const terms: string[] = [];
    vocabulary.scan(text, (id) => terms.push(vocabulary.terms[id]));
    return terms.join(" ");
  }

  it("changes whenever text gives other terms, or names other keys", () => {
    const remedy = "Stored databases hold the old ones: raise FORMAT_VERSION, add it to terms.json, and migrate";
    const recorded = storedJson("terms.json")[FORMAT_VERSION];
    const redone = (cases, convert) => Object.fromEntries(Object.keys(cases).map((text) => [text, convert(text)]));
    expect(recorded, `terms.json has no format ${FORMAT_VERSION}`).to.be.an("object");
    expect(
      {
        terms: redone(recorded.terms, termsOf),
        titles: redone(recorded.titles, (title) => titleWord(wordsOf(title))),
        keys: redone(recorded.keys, (name) => keyOf(parseName(name).segments.at(-1))),
      },
      remedy,
    ).to.eql(recorded);
  });
});
