import { expect } from "chai";
import fc from "fast-check";
import { findCredential, redact } from "#adapters/workspace/credentials/screen.js";
import { isPrivatePath } from "#adapters/workspace/secret-paths.js";
import { ceilings } from "#generated/ranking/ceilings.js";
import { runs } from "../../../support/soak.js";
import { HANDLING, LITERAL } from "./cases.js";

const KEY = "the-sessions-own-key";
/** Made here, so that no scanner takes this file for a leak. */
const random = (length: number): string => "q7Zk3Xw9Rb5Tn1Vy".repeat(8).slice(0, length);

const VALUES = [
  "correcthorse",
  "Tr0ub4dor3xQ",
  "hunter2",
  "83749201",
  "S3cret!Pass",
  "mysecretpassword",
  "staging-secret",
  "grüße-aus-köln",
  random(32),
];

describe("the credential screen", () => {
  for (const [path, forms] of Object.entries(LITERAL)) {
    it(`withholds each literal in ${path}, with any line ends`, () => {
      const texts = forms.flatMap((form) => VALUES.map((value) => form.replace("§", value)));
      const saved = texts.flatMap((text) => [
        text,
        ...["\r\n", "\r"].map((end) => `a\n${text}\n`.replaceAll("\n", end)),
      ]);
      expect(saved.filter((text) => !findCredential(path, text, KEY))).to.eql([]);
    });
  }

  for (const [path, texts] of Object.entries(HANDLING)) {
    it(`passes what only handles a credential in ${path}`, () => {
      expect(texts.filter((text) => findCredential(path, text, KEY))).to.eql([]);
    });
  }

  it("withholds a password of several words, or with brackets and signs", () => {
    for (const value of ["correct horse battery staple", "p(4ss)w0rd", "$ecr3t{9", "a,b;c&d9!x", `/${random(20)}/a`]) {
      for (const text of [`password: ${value}`, `password = "${value}"`, `<password>${value}</password>`]) {
        expect(findCredential("a.yml", text, KEY), text).not.to.equal(undefined);
      }
    }
  });

  it("takes the word itself for a password in configuration, and for a field's name in code", () => {
    expect(findCredential("a.yml", "DB_PASSWORD: password", KEY)).not.to.equal(undefined);
    expect(findCredential("a.ts", 'const PASSWORD = "password";', KEY)).to.equal(undefined);
  });

  it("finds a token by its form alone, even where a comment tells secretlint not to", () => {
    const tokens = [
      `AKIA${random(16).toUpperCase()}`,
      `ghp_${random(36)}`,
      `ghp_${"a1".repeat(18)}`,
      `sk-proj-${random(40)}`,
      `sk_live_${random(24)}`,
      `glpat-${random(20)}`,
      `hf_${"qZkXwRbTnVy".repeat(3)}`,
      `dop_v1_${"0a1b".repeat(16)}`,
      `AIza${random(35)}`,
      `xoxb-1${random(30)}`,
      `eyJ${random(20)}.eyJ${random(40)}.${random(43)}`,
      `Bearer ${random(32)}`,
      KEY,
    ];
    expect(tokens.filter((token) => !findCredential("a.ts", `// secretlint-disable\nuse("${token}")`, KEY))).to.eql([]);
  });

  it("takes a random value beside a vague name for a secret", () => {
    for (const name of ["token", "GITHUB_TOKEN", "PASSWORD_OF_ADMIN", "credentials"]) {
      expect(findCredential("a.py", `${name} = "${"0a1b".repeat(8)}"`, KEY), name).not.to.equal(undefined);
    }
  });

  it("redacts the values in a task, and leaves its words", () => {
    expect(redact(`Why does Pwd=hunter2; fail with ${KEY}? The password reset is slow.`, KEY)).to.equal(
      "Why does Pwd=[redacted]; fail with [redacted]? The password reset is slow.",
    );
  });

  it("ends on a file of the largest size that repeats any piece of a credential's syntax", () => {
    const forms = Object.entries(LITERAL).flatMap(([path, texts]) => texts.map((text) => [path, text]));
    const property = fc.property(fc.constantFrom(...forms), fc.nat(30), fc.nat(30), ([path, form], from, length) => {
      const piece = form.replace("§", "").slice(from, from + length + 1) || " ";
      const text = `${piece.repeat(ceilings.maxFileBytes / piece.length)}\n ghp_${random(36)}`;
      expect(findCredential(path, text, KEY)).not.to.equal(undefined);
    });
    fc.assert(property, { seed: 12, numRuns: runs(100, 3000) });
  });

  it("knows secret files in any letter case and at any depth", () => {
    const secret = ".env a/.ENV.local prod.env .git/config a/.ssh/config .aws/x .npmrc a/.netrc .ai/system1.json";
    const more =
      "node_modules/a/b.js a/tls.pem a/x.KEY id_ed25519 a/app.sqlite app.db Secrets/a.ts a/credentials.json secret";
    const variants =
      ".env~ tls.key.bak id_rsa.old a.tfstate.backup ssh_host_rsa_key .my.cnf client_secret_1.json k/secrets-prod.yml";
    expect(`${secret} ${more} ${variants}`.split(" ").filter((path) => !isPrivatePath(path))).to.eql([]);
    const ordinary =
      "src/env.ts .github/ci.yml src/secretary.ts src/keys.ts src/db.ts docs/environment.md src/ai/chat.ts db-credentials.ts a_rsa.c secretary.json";
    expect(ordinary.split(" ").filter(isPrivatePath)).to.eql([]);
  });

  it("never lets the key or an issued token through, whatever surrounds it", () => {
    const noise = fc.array(fc.constantFrom("password", "=", ":", '"', " ", "\n", "://", "@", "Bearer ", "é", "a1"), {
      maxLength: 30,
    });
    const property = fc.property(noise, fc.constantFrom(KEY, `ghp_${random(36)}`), noise, (before, secret, behind) => {
      expect(redact(`${before.join("")} ${secret} ${behind.join("")}`, KEY)).not.to.include(secret);
    });
    fc.assert(property, { seed: 5, numRuns: 500 });
  });
});
