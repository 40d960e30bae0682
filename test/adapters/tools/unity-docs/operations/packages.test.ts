import { expect } from "chai";
import { packageAt, packageInProject } from "#adapters/tools/unity-docs/sources/package.js";
import { folderWith, writeFiles } from "../../../../support/workspace.js";
import { asSaved, packageFiles } from "./fixtures.js";

const NAME = "com.example.tool";

describe("finding a package", () => {
  it("prefers the embedded one, then the version asked for, the locked one and the newest", () => {
    const cached = (suffix, version) => packageFiles(`Library/PackageCache/${NAME}@${suffix}/`, { version });
    const project = folderWith({
      ...cached("1.9.0", "1.9.0"),
      ...cached("ab12", "1.10.0"),
      ...cached("cd34", "1.0.0"),
    });
    const lock = (entry) =>
      writeFiles(project, { "Packages/packages-lock.json": JSON.stringify({ dependencies: { [NAME]: entry } }) });
    const found = (asked?: string) => packageInProject(project, NAME, asked).version;

    expect(found()).to.equal("1.10.0");
    lock({ version: "https://git.example.test/tool.git", hash: "cd34ef56" });
    expect(found()).to.equal("1.0.0");
    lock({ version: "1.9.0" });
    expect([found(), found("1.0.0"), found("7.0.0")]).to.eql(["1.9.0", "1.0.0", "1.9.0"]);
    writeFiles(project, packageFiles("Shared/Tool/", { version: "2.0.0" }));
    lock({ version: "file:../Shared/Tool" });
    expect(found()).to.equal("2.0.0");
    writeFiles(project, { ...packageFiles("Packages/Renamed/", { version: "3.0.0" }), "Packages/A/package.json": "{" });
    expect(packageInProject(project, NAME, "1.0.0")).to.include({ version: "3.0.0", mode: "embedded-package" });
  });

  it("lists the packages that have docs when the name is wrong", () => {
    const project = folderWith(packageFiles(`Library/PackageCache/${NAME}@1.2.0/`));
    expect(() => packageInProject(project, "tool", undefined))
      .to.throw(NAME)
      .with.property("code", "package_not_found");
  });

  it("reads package.json as people save it, and names one that is broken", () => {
    const folder = folderWith(packageFiles());
    for (const bytes of Object.values(asSaved('{\n"name": "a", "displayName": "Outil é", "version": 2\n}'))) {
      writeFiles(folder, { "package.json": bytes });
      expect(packageAt(folder)).to.include({ name: "a", title: "Outil é", version: undefined });
    }
    writeFiles(folder, { "package.json": '{"name": "a",}' });
    expect(() => packageAt(folder)).to.throw("package.json is not valid JSON");
  });
});
