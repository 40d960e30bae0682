import { type Dirent, readdirSync } from "node:fs";
import { join, parse } from "node:path";
import type { Skipped } from "../../../../generated/unity-docs/types.js";
import { isFolder } from "../../../../runtime/system/paths.js";
import type { CsharpFile } from "../api/csharp/reader.js";
import { DocsFailure } from "../failure.js";
import { readJsonObject } from "../files.js";

/** What describes the API of a package, or of the plug-ins under Assets. */
export interface Code {
  csharpFiles: CsharpFile[];
  /** The XML documentation of its compiled libraries. */
  xmlDocs: string[];
  skipped: Skipped[];
}

/** Unity imports none of these. */
const NOT_IMPORTED = /^\.|~$|^(?:cvs|node_modules|documentation)$/i;
const TESTS_OR_SAMPLES =
  /(?:^|[ ._-]|[a-z])(?:Tests|Samples|Examples)$|^(?:[Tt]ests?|[Ss]amples?|[Ee]xamples?|[Dd]emos?)$/;

/** The code that Unity compiles from `root`, without tests and samples. Links are not followed. */
export function codeIn(root: string): Code {
  const code: Code = { csharpFiles: [], xmlDocs: [], skipped: [] };
  const visit = (folder: string, outerAssembly: string | undefined): void => {
    const entries = entriesOf(folder, code.skipped).filter(({ name }) => !NOT_IMPORTED.test(name));
    const definition = entries.find(({ name }) => name.endsWith(".asmdef"));
    const { name: assembly = outerAssembly, isTests } = definition ? readAssembly(join(folder, definition.name)) : {};
    if (folder !== root && (isTests || TESTS_OR_SAMPLES.test(parse(folder).base))) {
      code.skipped.push({ source: folder, cause: "tests", reason: "It holds tests or samples, which are not API." });
      return;
    }
    const libraries = new Set(entries.flatMap(({ name }) => /^(.+)\.dll$/.exec(name.toLowerCase())?.[1] ?? []));
    for (const entry of entries) {
      const path = join(folder, entry.name);
      const { name, ext } = parse(entry.name.toLowerCase());
      if (entry.isDirectory()) visit(path, assembly);
      else if (entry.isSymbolicLink()) {
        if (ext === ".cs" || isFolder(path))
          code.skipped.push({ source: path, cause: "outside", reason: "It is a link." });
      } else if (ext === ".cs") code.csharpFiles.push({ path, assembly });
      else if (ext === ".xml" && libraries.has(name)) code.xmlDocs.push(path);
    }
  };
  visit(root, undefined);
  return code;
}

function entriesOf(folder: string, skipped: Skipped[]): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch (error) {
    skipped.push({ source: folder, cause: "unreadable", reason: (error as Error).message });
    return [];
  }
}

function readAssembly(path: string): { name?: string; isTests?: boolean } {
  try {
    const { name, defineConstraints, optionalUnityReferences } = readJsonObject(path, "source_invalid");
    const marks = [defineConstraints, optionalUnityReferences].flat();
    const isTests = marks.includes("UNITY_INCLUDE_TESTS") || marks.includes("TestAssemblies");
    return { name: typeof name === "string" ? name : undefined, isTests };
  } catch (error) {
    // The code is worth reading without its assembly's name.
    if (error instanceof DocsFailure) return {};
    throw error;
  }
}
