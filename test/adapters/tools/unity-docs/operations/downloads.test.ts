import { once } from "node:events";
import { createServer, get, type RequestListener } from "node:http";
import { mock } from "node:test";
import { createServer as createTlsServer } from "node:tls";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { expect } from "chai";
import { download } from "#adapters/tools/unity-docs/sources/download.js";
import { network } from "#adapters/tools/unity-docs/sources/transport.js";
import { ceilings } from "#generated/unity-docs/ceilings.js";
import { newUser } from "./fixtures.js";

const SITE = "https://docs.example.test";
/** Only ever compared. Every request goes to the loopback server, whatever address it was meant for. */
const PUBLIC = "93.184.216.34";

const redirect =
  (location: string): RequestListener =>
  (_, response) =>
    response.writeHead(302, { location }).end();

describe("downloads", () => {
  let routes: Record<string, string | RequestListener>;
  let hosts: Record<string, string[]>;
  let requests: string[];
  const server = createServer((request, response) => {
    const route = routes[request.url];
    if (typeof route === "function") route(request, response);
    else response.writeHead(route === undefined ? 404 : 200).end(route);
  });
  const docsTransport = {
    resolve: async (hostname: string) => hosts[hostname] ?? [PUBLIC],
    async request(url: URL, addresses: string[], signal: AbortSignal) {
      requests.push(`${addresses} ${url.pathname}`);
      const { port } = server.address();
      const [body] = await once(
        get({ host: "127.0.0.1", port, path: url.pathname, agent: false, signal }).on("error", () => {}),
        "response",
      );
      return { status: body.statusCode, headers: body.headers, body };
    },
  };
  const user = () => newUser({}, { docsTransport });

  before(() => once(server.listen(0, "127.0.0.1"), "listening"));
  after(() => server.close());
  beforeEach(() => {
    [routes, hosts, requests] = [{}, {}, []];
  });

  it("build an llms.txt past a dead link and report it, and keep the old database if all links are dead", async () => {
    const llms = "# Tool\n\n- [Start](/guide/start.md): first\n- [Gone](gone.md)\n- [Moving on](/old.md#top)\n";
    routes = {
      "/llms.txt": llms,
      "/guide/start.md": "# Start\nPolish it.",
      "/old.md": redirect("/new.md"),
      "/new.md": "Oil it.",
    };
    const { ok, fails, config } = user();
    const args = { llmsUrl: `${SITE}/llms.txt`, docsetId: "tool", force: true };
    const built = await ok("build_docset", args);
    expect(built).to.include({ pages: 2, skippedCount: 1, sourceMode: "staged" });
    expect(built.report).to.include(`${SITE}/gone.md: HTTP 404`);
    expect(config().docsets.tool.sourceUrl).to.equal(args.llmsUrl);
    expect((await ok("show", { page: "Package/003-old" })).page.title).to.equal("Moving on");

    routes = { "/llms.txt": llms, "/old.md": "<!DOCTYPE html><p>Not found</p>" };
    await fails("download_failed", "build_docset", args);
    expect((await ok("search", { query: "polish" })).rows[0].pageId).to.equal("Package/001-guide-start");
  });

  it("take one section of an llms.txt, only from its own site, up to the limit", async () => {
    const links = "[a](a.md) [again](a.md) [b](b.md) [other](https://other.example.test/c.md)";
    routes = { "/llms.txt": `\ufeff## Blog\r\n[x](x.md)\r\n## API\r\n### Core\r\n${links}\r\n`, "/a.md": "Alpha" };
    const { ok, fails } = user();
    const gitbookLlmsUrl = `${SITE}/llms.txt`;
    const { error } = await fails("section_not_found", "build_docset", { gitbookLlmsUrl, llmsSection: "Guide" });
    expect(error.message).to.include("Blog, API");
    const built = await ok("build_docset", { gitbookLlmsUrl, gitbookSection: "api", limit: 1 });
    expect(built.skipped.map(({ source }) => source)).to.eql(["https://other.example.test/c.md"]);
    expect(requests.slice(1)).to.eql([`${PUBLIC} /llms.txt`, `${PUBLIC} /a.md`]);
  });

  it("build a web page, named after its address", async () => {
    routes = { "/caf%C3%A9.php": "<nav>Menu</nav><h1>Guide</h1><p>Pour slowly.</p>" };
    const { ok } = user();
    await ok("build_docset", { htmlUrls: [`${SITE}/café.php`] });
    expect((await ok("show", { page: "Package/café" })).sections[0].text).to.equal("Pour slowly.");
  });

  it("refuse what is not public HTTPS without credentials, first or after a redirect, and never request it", async () => {
    const unsafe = ["10.0.0.1", "172.16.0.1", "192.168.0.1", "169.254.1.1", "100.64.0.1", "0.0.0.0", "224.0.0.1"];
    const unsafeV6 = ["::1", "::ffff:10.0.0.1", "::10.0.0.1", "fc00::1", "fe80::1", "64:ff9b::a00:1", "2002:a00:1::"];
    hosts = Object.fromEntries(
      [...unsafe, ...unsafeV6].map((address, index) => [`host${index}.test`, [PUBLIC, address]]),
    );
    const urls = [
      ...Object.keys(hosts).map((host) => `https://${host}/`),
      ...["127.0.0.1", "2130706433", "0x7f.1", "[::1]"].map((host) => `https://${host}/`),
      "http://docs.example.test/",
      "https://me:secret@docs.example.test/",
      "file:///docs.html",
    ];
    const { fails } = user();
    for (const url of urls) {
      routes = { "/hop": redirect(url) };
      for (const first of [url, `${SITE}/hop`]) {
        const { report } = await fails("url_refused", "build_docset", { htmlUrls: [first], docsetId: "tool" });
        expect(report).not.to.include("secret");
      }
    }
    expect(requests).to.eql(urls.map(() => `${PUBLIC} /hop`));
  });

  it("stop at endless redirects, an oversized body and a broken connection", async () => {
    routes = {
      "/loop": redirect("/loop"),
      "/large": "x".repeat(ceilings.download + 1),
      "/broken": (_, response) =>
        response.writeHead(200, { "content-length": 99 }).write("half", () => response.destroy()),
    };
    const { fails } = user();
    for (const [path, cause] of Object.entries({ loop: "redirects", large: "10485760 bytes", broken: "aborted" })) {
      expect((await fails("download_failed", "build_docset", { htmlUrls: [`${SITE}/${path}`] })).report).to.include(
        cause,
      );
    }
  });

  it("read a compressed answer, within the size limit of its text", async () => {
    const sent = (encoding, body) => (_, response) =>
      response.writeHead(200, { "content-encoding": encoding }).end(body);
    const page = "<p>Pour slowly.</p>";
    routes = {
      "/gzip": sent("gzip", gzipSync(page)),
      "/br": sent("BR", brotliCompressSync(page)),
      "/large": sent("gzip", gzipSync("x".repeat(ceilings.download + 1))),
      "/cut": sent("gzip", gzipSync(page).subarray(0, 20)),
      "/other": sent("compress", page),
    };
    const { ok, fails } = user();
    for (const [path, cause] of Object.entries({ large: "10485760 bytes", cut: "unexpected end", other: "compress" })) {
      const { report } = await fails("download_failed", "build_docset", { htmlUrls: [`${SITE}/${path}`] });
      expect(report).to.include(cause);
    }
    await ok("build_docset", { htmlUrls: [`${SITE}/gzip`, `${SITE}/br`] });
    for (const page of ["gzip", "br"]) expect((await ok("show", { page })).sections[0].text).to.equal("Pour slowly.");
  });

  it("hang up when the caller cancels", async () => {
    const controller = new AbortController();
    let closed: Promise<unknown>;
    routes = {
      "/slow": (_, response) => {
        closed = once(response, "close");
        response.write("<p>", () => controller.abort());
      },
    };
    const dto = await user().client.call("unity_docs_build_docset", { htmlUrls: [`${SITE}/slow`] }, controller);
    expect(dto.error.code).to.equal("cancelled");
    await closed;
  });

  it("hang up on the others when one named page fails", async () => {
    const slow = once(server, "slow");
    routes = {
      "/slow": (_, response) => server.emit("slow", once(response, "close")),
      "/gone": (_, response) => slow.then(() => response.writeHead(410).end()),
    };
    await user().fails("download_failed", "build_docset", { htmlUrls: [`${SITE}/slow`, `${SITE}/gone`] });
    await Promise.all(await slow);
  }).timeout((ceilings.downloadTime * 1000) / 2);

  it("give up at the deadline, even on a name that never resolves", async () => {
    mock.timers.enable({ apis: ["setTimeout"] });
    const pending = download(new URL(SITE), { resolve: () => new Promise(() => {}) }, new AbortController().signal);
    mock.timers.tick(ceilings.downloadTime * 1000);
    mock.timers.reset();
    expect((await pending.catch((error) => error)).message).to.include("over 45 seconds");
  });

  it("connect to the address that was checked, under the URL's own name", async () => {
    const names: string[] = [];
    const tls = createTlsServer({ SNICallback: (name, answer) => answer(new Error(`${names.push(name)}`)) });
    await once(tls.listen(0, "127.0.0.1"), "listening");
    const url = new URL(`https://docs.example.test:${tls.address().port}/`);
    const outcome = await network.request(url, ["127.0.0.1"], new AbortController().signal).catch((error) => error);
    tls.close();
    expect(outcome).to.be.an("error");
    expect(names).to.eql(["docs.example.test"]);
  });
});
