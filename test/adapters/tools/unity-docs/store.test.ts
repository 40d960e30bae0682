import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import fc from "fast-check";
import { findPages } from "#adapters/tools/unity-docs/find-page.js";
import { checksumOf, HEADER } from "#adapters/tools/unity-docs/store/format.js";
import { encodePostings, Postings } from "#adapters/tools/unity-docs/store/postings.js";
import { loadSqlite } from "#adapters/tools/unity-docs/store/sqlite.js";
import { StringList } from "#adapters/tools/unity-docs/store/string-list.js";
import { stores } from "#adapters/tools/unity-docs/store/stores.js";
import { folderWith } from "../../../support/workspace.js";
import { newUser, statuses } from "./operations/fixtures.js";
import { siteUser, withSiteLibrary, withStore } from "./unity-site.js";

const fileWith = (bytes: Uint8Array) => join(folderWith({ "docs.sqlite": bytes }), "docs.sqlite");
const soundFile = async () => readFileSync((await siteUser()).db);
const failureOf = (path: string, use = (store) => store.readPostings("raycast", new Postings(), 0)) =>
  withStore(path, use).then(
    () => expect.fail("The database answered."),
    (error) => error,
  );

async function altered(file: Uint8Array | undefined, sql: string): Promise<Buffer> {
  return Buffer.from(new (await loadSqlite()).Database(file).run(sql).export());
}

function sealed(file: Buffer): Buffer {
  file.writeUInt32BE(checksumOf(file), HEADER.checksum);
  return file;
}

describe("the docs store", () => {
  it("is reused until its file changes", async () => {
    const [open, path] = [stores(), fileWith(await soundFile())];
    const first = await withStore(path, (store) => store, open);
    expect(await withStore(path, (store) => store, open)).to.equal(first);
    writeFileSync(path, sealed(await altered(await soundFile(), "UPDATE metadata SET value = 'next'")));
    expect(await withStore(path, (store) => store.metadata.version, open)).to.equal("next");
  });

  it("fails on any changed byte and any cut", async () => {
    const file = await soundFile();
    const place = fc.oneof(fc.nat(HEADER.size), fc.nat(file.length - 1));
    const property = fc.asyncProperty(place, fc.integer({ min: 1, max: 255 }), fc.boolean(), async (at, bits, cut) => {
      const error = await failureOf(fileWith(cut ? file.subarray(0, at) : file.with(at, file[at] ^ bits)));
      expect(error.code).to.be.oneOf(["database_damaged", "database_incompatible"]);
      expect(error.message).to.include("Rebuild");
    });
    await fc.assert(property, { seed: 7, numRuns: 200 });
  });

  it("tells the user to rebuild a database that uses FTS5, or another version of the format", async () => {
    const fts5 = `PRAGMA writable_schema = ON;
      INSERT INTO sqlite_schema VALUES ('table', 'text', 'text', 0, 'CREATE VIRTUAL TABLE text USING fts5(body)')`;
    const files = [await altered(undefined, fts5), await altered(await soundFile(), "PRAGMA user_version = 99")];
    const [foreign, newer] = await Promise.all(
      files.map(async (file) =>
        (await siteUser()).fails("source_unavailable", "search", { query: "a", db: fileWith(file) }),
      ),
    );
    expect(foreign.error.message).to.match(/another program.*Rebuild/);
    expect(newer.error.message).to.match(/format 99.*Rebuild/);
  });

  it("reports a failure of SQL as damage, never as no rows", async () => {
    const error = await failureOf(fileWith(sealed(await altered(await soundFile(), "DROP TABLE terms"))));
    expect(error.code).to.equal("database_damaged");
  });

  it("answers from the other docsets when one proves damaged in the middle of a search", async () => {
    const user = newUser();
    const broken = fileWith(sealed(await altered(await soundFile(), "UPDATE blocks SET bodies = x'00'")));
    user.setConfig({ docsets: { broken: { dbPath: broken }, sound: { dbPath: (await siteUser()).db } } });
    const answer = await user.ok("search", { query: "kilograms" });
    expect(statuses(answer)).to.eql(["broken failed", "sound queried"]);
    expect(answer.rows.map(({ docsetId }) => docsetId)).to.eql(["sound"]);
    expect(answer.report).to.include("Searched: sound.");
  });

  it("answers alike from SQL and from the dictionary that a second look-up loads", async () => {
    const { db } = await siteUser();
    for (const query of ["keep an object alive", "Rigidbody.velocity", "扭矩", "raycast layers"]) {
      const { ok } = newUser();
      expect(await ok("search", { query, db })).to.eql(await ok("search", { query, db }));
    }
  });

  it("tells a missing file from one that cannot be read", async () => {
    expect((await failureOf(join(folderWith(), "none.sqlite"))).code).to.equal("database_missing");
    expect((await failureOf(folderWith())).code).to.equal("database_unreadable");
  });

  it("finds an index that disagrees with its table", async () => {
    const sql = `PRAGMA writable_schema = ON;
      UPDATE sqlite_schema SET sql = 'CREATE INDEX symbols_by_key ON symbols (kind)' WHERE name = 'symbols_by_key'`;
    const check = (file: Buffer) => withStore(fileWith(file), (store) => store.checkIntegrity());
    expect(await check(await soundFile())).to.deep.equal([]);
    expect((await check(sealed(await altered(await soundFile(), sql))))[0]).to.include("symbols_by_key");
  });

  it("finds a page by whatever names it most directly", async () => {
    const references = {
      "Manual/physics/Queries": ["Manual/physics/Queries"],
      "manual\\physics\\queries.html": ["Manual/physics/Queries"],
      "https://example.com/6000.4/Documentation/Manual/Cameras.html#top": ["Manual/Cameras"],
      "ScriptReference/Rendering.Tracer-done": ["ScriptReference/Rendering.Tracer-done"],
      "class-Rigidbody": ["Manual/class-Rigidbody"],
      Queries: ["Manual/physics/Queries"],
      "INTRODUCTION TO CAMERAS": ["Manual/Cameras"],
      "NativeArray<int>": ["ScriptReference/Unity.Collections.NativeArray_1"],
      "physics engine": ["Manual/physics/Queries"],
      "Manual/30_search": [],
      "%": [],
    };
    await withSiteLibrary((library) => {
      for (const [reference, expected] of Object.entries(references)) {
        expect(
          findPages(library, reference).map(({ page }) => library.row(page).pageId),
          reference,
        ).to.deep.equal(expected);
      }
    });
  });
});

describe("a list of strings", () => {
  it("finds what an array would", () => {
    const line = fc.string({ unit: fc.constantFrom(..."ab 扭😀"), maxLength: 4 });
    const property = fc.property(fc.uniqueArray(line, { maxLength: 200, size: "max" }), line, (lines, other) => {
      const list = new StringList(lines.map((text) => `${text}\n`).join(""));
      expect(lines.map((text) => list.at(list.indexOf(text)))).to.eql(lines);
      expect(list.indexOf(other)).to.equal(lines.indexOf(other));
    });
    fc.assert(property, { seed: 7, numRuns: 300 });
  });
});

describe("postings", () => {
  const PAGES = 2 ** 31;

  function decodePostings(bytes: Uint8Array, pageCount: number) {
    const postings = new Postings();
    postings.append(bytes, 0, pageCount);
    const { pages, strengths, count } = postings;
    return { pages: Uint32Array.from(pages.subarray(0, count)), strengths: strengths.slice(0, count) };
  }

  it("decode to what was encoded", () => {
    const property = fc.property(fc.uniqueArray(fc.nat(PAGES - 1)), (numbers) => {
      const pages = Uint32Array.from(numbers).sort();
      const strengths = Uint8Array.from(pages);
      expect(decodePostings(encodePostings(pages, strengths), PAGES)).to.deep.equal({ pages, strengths });
    });
    fc.assert(property, { seed: 7, numRuns: 500 });
  });

  it("decode from any bytes to ascending pages of the database, or are refused", () => {
    const outcomes = new Set<string>();
    const property = fc.property(fc.uint8Array(), (bytes) => {
      let pages: number[];
      try {
        pages = [...decodePostings(bytes, 5000).pages];
      } catch (error) {
        outcomes.add("refused");
        return error instanceof RangeError;
      }
      outcomes.add("decoded");
      return pages.every((page, index) => page < 5000 && page > (pages[index - 1] ?? -1));
    });
    fc.assert(property, { seed: 7, numRuns: 3000 });
    expect([...outcomes]).to.have.members(["refused", "decoded"]);
  });
});
