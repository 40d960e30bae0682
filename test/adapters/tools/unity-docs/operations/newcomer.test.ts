import { truncateSync } from "node:fs";
import { expect } from "chai";
import { unityPage } from "../../../../support/tour.js";
import { coreFiles, newUser, packageFiles, projectFiles } from "./fixtures.js";
import { CAMERA, registryProject, userWithCore } from "./projects.js";

const CACHE = `Library/PackageCache/${CAMERA}@0a1b2c3d4e5f`;

describe("a user with two versions of a package", () => {
  let user;
  before(async () => {
    user = await userWithCore({
      ...registryProject("old/", { [CAMERA]: "2.0.0" }),
      ...registryProject("new/", { [CAMERA]: "3.0.0" }),
      ...registryProject("older/", {}),
      ...projectFiles("2022.3.1f1", "older/"),
      [`new/${CACHE}/Runtime/Dolly.cs`]: "/// <summary>Rolls. On rails.</summary>\npublic class Dolly {}",
      [`new/${CACHE}/Documentation~/rigs/Setup.md`]: "# Setup\n\nLay the rails.",
    });
    for (const projectPath of ["old", "new"]) await user.ok("sync", { projectPath });
  });

  it("learns from a pasted error that the name belongs to the other version", async () => {
    const error = "A.cs(1,2): error CS0246: The type or namespace name 'Dolly' could not be found";
    for (const [tool, key] of Object.entries({ search: "query", symbol: "name" })) {
      const { advice } = await user.ok(tool, { [key]: error, projectPath: "old" });
      expect(advice.at(-1)).to.equal(`Another version, ${CAMERA}-3.0.0, has Dolly: Rolls.`);
    }
  });

  it("is shown the project's version of a page on Unity's site, and any version that is named", async () => {
    const site = `https://docs.unity3d.com/Packages/${CAMERA}@2.0`;
    const show = (page, projectPath) => user.ok("show", { page, projectPath });
    expect((await show(`${site}/manual/rigs/Setup.html#rails`, "new")).report).to.include("Lay the rails");
    expect((await show(`${site}/api/Camera.html`, "new")).report).to.include("Copy 3.0.0");
    expect((await show(`${CAMERA}@3.0.0:Camera`, "old")).report)
      .to.include("Copy 3.0.0")
      .and.include("the project has 2.0.0");
    const page = "https://docs.unity3d.com/Packages/com.example.absent@1.0/manual/index.html";
    expect((await user.fails("page_not_found", "show", { page })).report).to.include("No docs of com.example.absent");
  });

  it("is offered the ids that hold a short name, and no package of another project", async () => {
    const short = await user.fails("unknown_docset", "search", { query: "rails", docset: "camera" });
    expect(short.report).to.include(`${CAMERA}-2.0.0`).and.not.include("unity-6000");
    const unsynced = await user.fails("project_version_unavailable", "search", { query: "a", projectPath: "older" });
    expect(unsynced.report).to.include("unity-6000").and.not.include(CAMERA);
  });
});

describe("a newcomer", () => {
  it("may give the folder that Unity's zip was unpacked in, or the Manual's", async () => {
    const index = { "Manual/index.html": unityPage("Manual", "<p>Version: <b>2022.3</b></p>") };
    const user = newUser(coreFiles("zip/Documentation/en/", index));
    for (const sourcePath of ["zip", "zip/Documentation/en/Manual"]) {
      expect(await user.ok("build_database", { sourcePath, force: true })).to.include({ version: "2022.3", pages: 4 });
    }
  });

  it("is shown the type of a package's name if it has no guides, and told what an XML file leaves out", async () => {
    const user = newUser({
      "package.json": JSON.stringify({ name: "com.example.tasks", version: "1.0.0", displayName: "Tasks" }),
      "Code.cs": "public class Awaiter {} public class Tasks {}",
      "Ease.xml": '<doc><members><member name="T:Ease"/><member name="F:Ease.Custom"/></members></doc>',
    });
    await user.ok("build_docset", { sourcePath: "." });
    expect((await user.ok("show", { page: "Tasks" })).page.pageId).to.equal("Package/api/tasks");
    expect((await user.ok("symbol", { name: "Ease" })).report).to.include("only the members that have a comment");
  });
});

describe("a docset that was built in part", () => {
  const latin1 = (text: string) => Buffer.from(text, "latin1");

  it("is partial for a search if it lacks a guide, and for a symbol only if it lacks code", async () => {
    const files = { ...packageFiles(), "Documentation~/Size.md": latin1("Größe") };
    const user = newUser({ ...files, "Boat.cs": "public class Boat {}" });
    await user.ok("build_docset", { sourcePath: "." });
    const [hit, miss] = [await user.ok("search", { query: "lantern" }), await user.ok("search", { query: "size" })];
    expect([hit.completeness, miss.completeness]).to.eql(["partial", "partial"]);
    expect(hit.report).to.match(/\nPartial: com\.example\.tool\.$/);
    expect(miss.report).to.include("could not read 1 document (Size.md)");
    expect((await user.ok("symbol", { name: "Absent" })).completeness).to.equal("complete");

    const other = newUser({ ...files, "Boat.cs": "public class Boat { public int ! Broken; }" });
    await other.ok("build_docset", { sourcePath: "." });
    const unsure = await other.ok("symbol", { name: "Absent" });
    expect(unsure.completeness).to.equal("partial");
    expect(unsure.report).to.include("1 document (Boat.cs)");
  });

  it("is completed by a sync, if a limit cut Unity's docs short or their file is damaged", async () => {
    const user = newUser({ ...coreFiles("docs/"), ...projectFiles("6000.4.2f1") });
    await user.ok("build_database", { sourcePath: "docs", version: "6000.4.2f1", limit: 1 });
    expect((await user.ok("sync")).built).to.equal(1);
    expect((await user.ok("symbol", { name: "Lantern.Ignite" })).completeness).to.equal("complete");
    expect((await user.ok("sync")).built).to.equal(0);
    truncateSync(user.config().databases["6000.4.2f1"].dbPath, 1000);
    expect((await user.ok("sync")).built).to.equal(1);
  });
});
