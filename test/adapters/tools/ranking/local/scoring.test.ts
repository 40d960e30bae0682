import { expect } from "chai";
import fc from "fast-check";
import { roleOf } from "#adapters/workspace/role.js";
import { workspaceWith } from "../../../../support/workspace.js";
import { inWorkspace, rank, rankOnce } from "./support.js";

describe("the local score", () => {
  const shop = workspaceWith({
    "src/retry.ts": "export function retryWithBackoff(attempt) { return backoff(attempt, config.timeout); }",
    "src/server.ts": "import { config } from './config';\nexport const server = listen(config.port, config.timeout);",
    "src/config.ts": "export const config = load('server');",
    "src/throttle.ts": "export const rateLimit = 10;",
    "src/prices.ts": "// The rate of tax has no upper limit.\nexport function parseTaxTables() {}",
    "src/cart/index.ts": "export const items = [];",
    "test/retry.test.ts": "it('backs off', () => expect(retryWithBackoff(1)));",
    "docs/retry.md": "# Retry\nEach attempt waits for a longer backoff.",
    "README.md": "# Shop\nInstall it with npm, then start the server.",
    "CHANGELOG.md": "- retry backoff\n- server port\n- tax tables\n- rate limit",
    "config/server.yaml": "port: 80\ntimeout: 30",
    ".github/workflows/ci.yml": "jobs:\n  test:\n    node-version: 20",
    "tsconfig.json": '{ "compilerOptions": { "strict": false } }',
    Dockerfile: "FROM node:20\nEXPOSE 80",
  });

  for (const [task, best] of Object.entries({
    "the retry backoff grows too fast": "src/retry.ts",
    "fix the flaky retry backoff test": "test/retry.test.ts",
    "add tests for retryWithBackoff": "test/retry.test.ts",
    "update the documentation on retry backoff": "docs/retry.md",
    "document the retry backoff": "docs/retry.md",
    "explain how to install in the readme": "README.md",
    "add the retry fix to the changelog": "CHANGELOG.md",
    "raise the timeout in the server configuration": "config/server.yaml",
    "bump the node version in CI": ".github/workflows/ci.yml",
    "turn on strict in tsconfig": "tsconfig.json",
    "use a newer node in the Dockerfile": "Dockerfile",
    "server.ts listens on the wrong port": "src/server.ts",
    "raise the rate limit": "src/throttle.ts",
    "RATE_LIMIT is ignored": "src/throttle.ts",
    "parsing a tax table throws": "src/prices.ts",
    "the cart is empty": "src/cart/index.ts",
  })) {
    it(`puts ${best} first for "${task}"`, async () => {
      const { rows } = await rankOnce(shop, task);
      expect(rows[0]).to.include({ path: best, relevance: 3 });
      expect(rows[1].relevance).to.be.below(3);
    });
  }

  it("shows the words that matched as the task spells them, and gives 0 only where none did", async () => {
    const { rows } = await rankOnce(shop, "Why does parseTaxRows fail with Tables?");
    const matched = Object.fromEntries(rows.filter((row) => row.relevance).map((row) => [row.path, row.matched]));
    expect(matched).to.have.keys("src/prices.ts", "CHANGELOG.md");
    expect(matched["src/prices.ts"]).to.have.members(["parse", "Tax", "Tables"]);
    expect(rows.slice(2).flatMap((row) => row.matched)).to.deep.equal([]);
  });

  it("shows no word twice", async () => {
    expect((await rankOnce(shop, "rate limit")).rows[0].matched).to.have.members(["rate", "limit"]);
    expect((await rankOnce(shop, "rateLimit")).rows[0].matched).to.deep.equal(["rateLimit"]);
  });

  it("shows no part of a word that is only a letter or two", async () => {
    const root = workspaceWith({ "a.ts": "const slide = na + n;" });
    expect((await rankOnce(root, "slide gives NaN")).rows[0].matched).to.deep.equal(["slide"]);
  });

  it("finds a GUID whole, and never by its digits", async () => {
    const root = workspaceWith({ "a.meta": "guid: 2c41e0ad9face7d04b2b7f1a0c3d5e6f", "b.cs": "" });
    expect((await rankOnce(root, "who has 2C41E0AD9FACE7D04B2B7F1A0C3D5E6F")).rows[0].matched).to.have.length(1);
    expect((await rankOnce(root, "face 2")).nothingMatched).to.equal(true);
  });

  it("breaks ties by path, whatever order the paths come in", async () => {
    const root = workspaceWith({ "b.ts": "tax", "a.ts": "tax", "d.ts": "", "c.ts": "" });
    const { rows } = await rankOnce(root, "tax", { paths: ["d.ts", "b.ts", "c.ts", "a.ts"] });
    expect(rows.map((row) => row.path)).to.deep.equal(["a.ts", "b.ts", "c.ts", "d.ts"]);
  });

  it("finds the telling word in a task of a thousand others", async () => {
    const noise = Array.from(
      { length: 1000 },
      (_, index) => `zq${index.toString(26).replace(/\d/g, (d) => "qrstuvwxyz"[d])}`,
    );
    expect((await rankOnce(shop, `${noise.join(" ")} throttle`)).rows[0].path).to.equal("src/throttle.ts");
  });

  it("reads any text as a task", async () => {
    const unit = fc.oneof(
      fc.string({ unit: "binary", maxLength: 3 }),
      fc.constantFrom("tax", "_", ": ", "é", "订", "\ud800"),
    );
    await inWorkspace(shop, async (client) => {
      const holds = async (task: string) => {
        const { rows, nothingMatched } = await rank(client, `?${task}`, { paths: ["src/prices.ts", "README.md"] });
        expect(rows[0].relevance).to.equal(nothingMatched ? 0 : 3);
        for (const row of rows) expect(row.matched.length > 0).to.equal(row.relevance > 0);
      };
      const examples = ["a1", "订单", "=", "x_"].map((text): [string] => [text.repeat(8000)]);
      await fc.assert(fc.asyncProperty(fc.string({ unit }), holds), { seed: 5, numRuns: 200, examples });
    });
  });

  describe("in other scripts", () => {
    const root = workspaceWith({
      "src/a.ts": "// 绘制地图",
      "src/k.ts": "// 비밀번호를 확인한다",
      "src/m.ts": "// проверка пароля",
      "src/n.ts": "// réservation annulée".normalize("NFD"),
      "src/z.ts": "// 计算订单折扣",
    });
    for (const [task, best] of [
      ["修复订单折扣错误", "src/z.ts"],
      ["Проверка пароля не работает", "src/m.ts"],
      ["비밀번호 오류", "src/k.ts"],
      ["Réservation", "src/n.ts"],
      ["annulee", "src/n.ts"],
    ]) {
      it(`puts ${best} first for "${task}"`, async () => {
        const { rows } = await rankOnce(root, task);
        expect(rows.filter((row) => row.relevance).map((row) => row.path)).to.deep.equal([best]);
      });
    }

    it("keeps every row, and says so, when nothing matches", async () => {
      const { rows, nothingMatched } = await rankOnce(root, "ξξξ");
      expect(nothingMatched).to.equal(true);
      expect(rows.map((row) => row.relevance)).to.deep.equal([0, 0, 0, 0, 0]);
    });
  });
});

describe("a file's role", () => {
  for (const [role, paths] of Object.entries({
    implementation: "src/latest.ts src/contest.py lib/Attestation.cs src/config.ts src/inspect.go Makefile.go",
    test: "a.test.ts a_test.go test_a.py conftest.py src/__tests__/a.ts App.Tests/A.cs ATest.java spec/a_spec.rb",
    configuration: "package.json .gitignore Dockerfile vite.config.ts requirements-dev.txt .github/workflows/test.yml",
    documentation: "README docs/testing.md GUIDE.MD notes.txt",
    other: "logo.png Player.prefab",
  })) {
    it(`is ${role} for ${paths}`, () =>
      expect(paths.split(" ").filter((path) => roleOf(path) !== role)).to.deep.equal([]));
  }
});

describe("words that a thousand paths have", () => {
  const fixtures = Array.from({ length: 1100 }, (_, index) => [`packages/core/src/types/${index}/index.ts`, "fix"]);
  const root = workspaceWith({
    ...Object.fromEntries(fixtures),
    "packages/core-types/src/index.ts": "export {};",
    "packages/core-types/src/list.ts": "// Fix a crash in the index of the types of the core packages.",
    "lib/types.ts": "export const one = 1;",
    "lib/other.ts": "export const types = 1;",
  });

  it("name a file when the task spells out its path with them", async () => {
    for (const task of ["fix a crash in packages core-types src index", "Core Types src index crashes"]) {
      expect((await rankOnce(root, task)).rows[0].path).to.equal("packages/core-types/src/index.ts");
    }
  });

  it("count in a folder where they are rare, whatever the client has ranked before", async () => {
    const scores = ({ rows }) => rows.map(({ path, relevance }) => [path, relevance]);
    const later = await inWorkspace(root, async (client) => {
      await rank(client, "types");
      return rank(client, "types", { directories: ["lib"] });
    });
    expect(scores(later)).to.deep.equal(scores(await rankOnce(root, "types", { directories: ["lib"] })));
  });
});
