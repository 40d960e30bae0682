import { expect } from "chai";
import fc from "fast-check";
import { holdsCredential, redact } from "#adapters/tools/ranking/remote/credentials.js";
import { isPrivatePath } from "#adapters/workspace/secret-paths.js";

const KEY = "the-sessions-own-key";
/** Made here, so that no scanner takes this file for a leak. */
const random = (length: number): string => "q7Zk3Xw9Rb5Tn1Vy".repeat(8).slice(0, length);

describe("the secret screen", () => {
  const credentials = [
    `AKIA${random(16).toUpperCase()}`,
    `ghp_${random(36)}`,
    `sk-proj-${random(40)}`,
    `sk_live_${random(24)}`,
    `xoxb-1${random(30)}`,
    `eyJ${random(20)}.eyJ${random(40)}.${random(43)}`,
    `const password = "${random(10)}";`,
    `const apiKey: string = '${random(32)}'`,
    `{ "client_secret": "${random(24)}" }`,
    `export DB_PASS=${random(12)}\r\n`,
    `database:\n  password: ${random(12)} # production\n`,
    `Server=db;Password=${random(12)};`,
    `postgres://app:${random(12)}@db.internal/app`,
    `headers.set("Authorization", "Bearer ${random(32)}")`,
    `// ${KEY}`,
  ];
  for (const text of credentials) {
    it(`finds ${JSON.stringify(text.slice(0, 28))}`, () => {
      expect(holdsCredential(text, KEY)).to.equal(true);
      expect(redact(text, KEY)).not.to.match(/q7Zk3Xw9|sessions-own/i);
    });
  }

  for (const text of [
    'const password = form.get("password");',
    "const apiKey = process.env.API_KEY;",
    'password: "Password is required"',
    'const token = "invalid_token";',
    'const accessToken = "ACCESS_TOKEN_STORAGE_NAME";',
    "secret = base64Secret;",
    "  password: sha256Password,",
    "let token: Uint8Array;",
    "token: ${{ secrets.GITHUB_TOKEN }}",
    'API_KEY="your-key-123456"',
    "https://user:password@example.com/",
    "Basic authentication/authorization",
    "-----BEGIN PUBLIC KEY-----",
    'class="task-list-item-checkbox-2-columns-wide"',
  ]) {
    it(`passes ${text}`, () => expect(holdsCredential(text, KEY)).to.equal(false));
  }

  it("knows secret files in any letter case and at any depth", () => {
    const secret = ".env a/.ENV.local prod.env .git/config a/.ssh/config .aws/x .npmrc a/.netrc .ai/system1.json";
    const more =
      "node_modules/a/b.js a/tls.pem a/x.KEY id_ed25519 a/app.sqlite app.db Secrets/a.ts a/credentials.json secret";
    expect(`${secret} ${more}`.split(" ").filter((path) => !isPrivatePath(path))).to.eql([]);
    const ordinary =
      "src/env.ts .github/ci.yml src/secretary.ts src/keys.ts src/db.ts docs/environment.md src/ai/chat.ts";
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
