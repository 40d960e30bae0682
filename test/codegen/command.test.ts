import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { execa } from "execa";
import { CLI, soffit } from "../support/cli.js";
import { folderWith, PROJECT_ROOT, writeFiles } from "../support/workspace.js";
import { edited, SAMPLE } from "./sample.js";

function project(files = {}) {
  const folder = folderWith({ "spec/shelf.yaml": SAMPLE, ...files });
  const places = ["--spec", join(folder, "spec"), "--out", join(folder, "out")];
  return {
    folder,
    generate: (...flags: string[]) =>
      execa(process.execPath, [CLI, "generate", ...places, ...flags], {
        cwd: PROJECT_ROOT,
        reject: false,
      }),
    save: (text: string) => writeFiles(folder, { "spec/shelf.yaml": text }),
    ceilings: () => readFileSync(join(folder, "out/shelf/ceilings.ts"), "utf8"),
  };
}

describe("soffit generate", () => {
  it("checks without writing, survives a bad spec, and removes only its own stale files", async () => {
    const other = "contract: other\nversion: 1\ndoc: Other.\nceilings: {}\n";
    const { folder, generate, save, ceilings } = project({ "spec/OTHER.YML": other, "out/notes.txt": "mine" });
    expect(await generate()).to.include({ exitCode: 0 });
    expect(await generate("--check")).to.include({ exitCode: 0 });

    rmSync(join(folder, "spec/OTHER.YML"));
    save(edited(["max: 40", "max: 41"]));
    const drift = await generate("--check");
    expect(drift.exitCode).to.equal(1);
    expect(drift.stderr).to.match(/shelf.ceilings.ts is out of date[^]*other.ceilings.ts is stale/);

    save(edited(["max: 40", "max: 41"], ["of: Book", "of: Bok"]));
    const failed = await generate();
    expect(failed.exitCode).to.equal(1);
    expect(failed.stderr).to.include('did you mean "Book"?');
    expect(ceilings()).to.include("blurb: 40");

    save(SAMPLE);
    await generate();
    expect(["out/other", "out/notes.txt"].map((path) => existsSync(join(folder, path)))).to.deep.equal([false, true]);
  });

  it("refuses to overwrite a file that it did not write", async () => {
    const { folder, generate } = project({ "out/README.md": "mine" });
    expect((await generate()).stderr).to.include("was not generated");
    expect(readFileSync(join(folder, "out/README.md"), "utf8")).to.equal("mine");
  });

  it("says how to name the spec's folder, in every mode", async () => {
    const { folder, generate } = project();
    rmSync(join(folder, "spec"), { recursive: true });
    for (const mode of [[], ["--watch"]]) {
      expect((await generate(...mode)).stderr).to.include("with --spec");
    }
  });

  it("says that --spec takes a folder, if it is given a file", async () => {
    const file = join(project().folder, "spec/shelf.yaml");
    expect((await soffit(["generate", "--spec", file])).stderr).to.include("Name its folder");
  });

  it("watches on through a mistake", async () => {
    const { generate, save, ceilings } = project();
    const watcher = generate("--watch");
    const printed = (stream, text: string) =>
      new Promise((resolve) => stream.on("data", (chunk) => String(chunk).includes(text) && resolve(0)));
    try {
      await printed(watcher.stdout, "Watching");
      save("contract: [");
      await printed(watcher.stderr, "error syntax");
      save(edited(["max: 40", "max: 41"]));
      await printed(watcher.stdout, "Updated");
      expect(ceilings()).to.include("blurb: 41");
    } finally {
      watcher.kill();
      await watcher;
    }
  });

  it("compares with a git revision, and fails on a break without a new version", async () => {
    const { folder, generate, save } = project();
    const git = execa({ cwd: folder });
    await git`git init`;
    await git`git add .`;
    await git`git -c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false commit -m Start`;

    save(edited(["max: 13", "max: 10"]));
    const breaking = await generate("--diff", "HEAD");
    expect(breaking.exitCode).to.equal(1);
    expect(breaking.stdout).to.include("breaks both     ceilings.isbn: max 13 → 10");

    save(edited(["max: 13", "max: 10"], ["\nversion: 1", "\nversion: 2"]));
    expect(await generate("--diff", "HEAD")).to.include({ exitCode: 0 });
    expect((await generate("--diff", "nowhere")).stderr).to.include('at "nowhere"');
  });
});
