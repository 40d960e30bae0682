import { join, relative } from "node:path";
import { expect } from "chai";
import { docsVersion } from "#adapters/tools/unity-docs/project/docs-version.js";
import { projectPackages } from "#adapters/tools/unity-docs/project/packages.js";
import { folderWith, writeFiles } from "../../../support/workspace.js";
import { asSaved, coreFiles, newUser, projectFiles } from "./operations/fixtures.js";
import { codePackage, lockFile } from "./operations/projects.js";

const cached = (folder: string, version: string) =>
  codePackage(`Library/PackageCache/${folder}`, folder.replace(/@.*/, ""), version);

function packagesOf(files) {
  const root = folderWith({ ...projectFiles("6000.4.2f1"), ...files });
  const found = [...projectPackages(root).values()];
  return found.map(({ name, version, source, folder }) =>
    [name, version, source, folder && relative(root, folder).split(/[\\/]/).at(-1)].join(" ").trim(),
  );
}

describe("a project's packages", () => {
  it("are found wherever Unity puts each kind", () => {
    const found = packagesOf({
      "Packages/packages-lock.json": lockFile({
        a: "1.0.0",
        b: "2.0.0-pre.1",
        c: "3.0.0",
        d: { version: "git@example.com:d.git#v1", source: "git", hash: "cd34ef5678abcdef" },
        e: { version: "file:..\\Shared\\É e", source: "local" },
        f: { version: "file:../f-6.0.0.tgz", source: "local-tarball" },
        g: { version: "2.0.0", source: "builtin" },
        h: "8.0.0",
        moved: { version: "https://example.com/m.git", source: "git", hash: "1111111111abcdef" },
        gone: { version: "file:gone", source: "embedded" },
        unopened: "1.0.0",
        "com.unity.modules.ui": { version: "1.0.0", source: "builtin" },
      }),
      "Packages/manifest.json": JSON.stringify({ dependencies: { a: "0.9.0", added: "1.0.0", off: "exclude" } }),
      ...cached("a@1.0.0", "1.0.0"),
      ...cached("a@1.1.0", "1.1.0"),
      ...cached("b@38fecf55e4aa", "2.0.0-pre.1"),
      ...cached("c", "3.0.0"),
      ...cached("d@cd34ef5678", "4.0.0"),
      ...cached("d@0000000000", "4.1.0"),
      ...codePackage("Shared/É e", "e", "5.0.0"),
      ...cached("f@9f8e7d", "6.0.0"),
      ...cached("g@aabbcc", "2.0.0"),
      ...codePackage("Packages/Fork", "h", "8.0.1"),
      ...codePackage("Packages/Old~", "old", "1.0.0"),
      ...cached("moved@2222222222", "1.0.0"),
      ...cached("stale@1.0.0", "1.0.0"),
    });
    expect(found).to.have.members([
      "a 1.0.0 registry a@1.0.0",
      "b 2.0.0-pre.1 registry b@38fecf55e4aa",
      "c 3.0.0 registry c",
      "d 4.0.0 git d@cd34ef5678",
      "e 5.0.0 local É e",
      "f 6.0.0 tarball f@9f8e7d",
      "g 2.0.0 builtin g@aabbcc",
      "h 8.0.1 embedded Fork",
      "moved  git",
      "added 1.0.0 registry",
      "unopened 1.0.0 registry",
    ]);
  });

  it("are those of the manifest and the cache if there is no lock file", () => {
    const manifest = JSON.stringify({ dependencies: { a: "1.0.0", d: "https://example.com/d.git?path=/D" }, lock: {} });
    const files = {
      "Packages/manifest.json": manifest,
      ...cached("a@1.0.0", "1.0.0"),
      ...cached("b@2.0.0", "2.0.0"),
      ...cached("d@ab12", "4.0.0"),
    };
    expect(packagesOf(files)).to.have.members([
      "a 1.0.0 registry a@1.0.0",
      "b 2.0.0 registry b@2.0.0",
      "d 4.0.0 git d@ab12",
    ]);
  });

  it("are the same however the lock file was saved, and a malformed one is named", () => {
    for (const [form, bytes] of Object.entries(asSaved(lockFile({ a: "1.0.0" })))) {
      expect(packagesOf({ "Packages/packages-lock.json": bytes }), form).to.eql(["a 1.0.0 registry"]);
    }
    for (const text of ["", "[]", '{"dependencies": []}', '{"dependencies": {},}']) {
      expect(() => packagesOf({ "Packages/packages-lock.json": text }), text).to.throw("packages-lock.json");
    }
  });
});

describe("Unity's offline docs", () => {
  it("have the version that their pages state, with the patch if their path has it", () => {
    const versionOf = (folder: string, html: string) =>
      docsVersion(join(folderWith({ [`${folder}/Manual/A.html`]: html }), folder));
    expect(versionOf("en", "Version: <b>Unity 6.4 Alpha</b> (6000.4)")).to.equal("6000.4");
    expect(versionOf("en", "版本：\n <b>2019.4</b>")).to.equal("2019.4");
    expect(versionOf("1.0/en", "Version: <b>5.4 beta</b>")).to.equal("5.4");
    expect(versionOf("2022.3.9f1/en", "Version: <b>2022.3</b>")).to.equal("2022.3.9f1");
    expect(versionOf("en", "Scale: <b>1.5</b>")).to.equal(undefined);
  });

  it("are found in the folder that Unity Hub was told to install to, and in editors that it was shown", async () => {
    const docs = (editor: string) => coreFiles(`${editor}/Editor/Data/Documentation/en/`);
    const user = newUser({ ...docs("Disk D/6000.4.2f1"), ...docs("by hand"), ...docs("older") });
    const settings = {
      "secondaryInstallPath.json": join(user.cwd, "Disk D"),
      "editors-v2.json": {
        schema_version: "v2",
        data: [null, { version: "2022.3.9f1", location: [join(user.cwd, "by hand/Editor/Unity")] }],
      },
      "editors.json": { "2019.4.1f1": { version: "2019.4.1f1", location: join(user.cwd, "older/Editor/Unity.exe") } },
    };
    const save = (name: string, text: string) => {
      for (const parent of [".config", "Library/Application Support", "AppData/Roaming"])
        writeFiles(user.home, { [`${parent}/UnityHub/${name}`]: text });
    };
    const installed = async () => (await user.ok("info", { discover: true })).installedVersions;
    for (const [name, value] of Object.entries(settings)) save(name, JSON.stringify(value));
    expect(await installed()).to.eql(["6000.4.2f1", "2022.3.9f1", "2019.4.1f1"]);
    save("secondaryInstallPath.json", '""');
    save("editors-v2.json", "{");
    expect(await installed()).to.eql(["2019.4.1f1"]);
  });
});
