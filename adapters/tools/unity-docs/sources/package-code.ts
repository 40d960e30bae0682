import { closeSync, type Dirent, openSync, readdirSync, readSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
import type { Skipped } from "../../../../generated/unity-docs/types.js";
import { isFolder } from "../../../../runtime/system/paths.js";
import { decodeText } from "../../../../runtime/text/decode.js";
import type { CsharpFile } from "../api/csharp/reader.js";
import { orFailure } from "../failure.js";
import { readJsonObject } from "../files.js";
import { ASSEMBLY_FILE } from "../known-paths.js";
import { textOf } from "../project/package-json.js";

/** What describes the API of a package, or of the plug-ins under Assets. */
export interface Code {
  csharpFiles: CsharpFile[];
  /** The XML documentation of its compiled libraries. */
  xmlDocs: string[];
  skipped: Skipped[];
}

/** Unity compiles nothing from these. */
const NOT_IMPORTED = /^\.|~$|\.meta$|^(?:cvs|node_modules)$/i;
const TESTS_OR_SAMPLES =
  /(?:^|[ ._-]|[a-z])(?:Tests|Samples|Examples)$|^(?:[Tt]ests?|[Ss]amples?|[Ee]xamples?|[Dd]emos?)$/;
const XML_DOCS = /<doc[\s>][^]*<(?:assembly|members)[\s>]/;

/** The code that Unity compiles from `root`, without tests and samples. Links are not followed. */
export function codeIn(root: string): Code {
  const code: Code = { csharpFiles: [], xmlDocs: [], skipped: [] };
  const visit = (folder: string, outerAssembly: string | undefined): void => {
    const entries = entriesOf(folder, code.skipped).filter(({ name }) => !NOT_IMPORTED.test(name));
    const definition = entries.find(({ name }) => ASSEMBLY_FILE.test(name));
    const { name: assembly, isTests } = definition
      ? readAssembly(join(folder, definition.name))
      : { name: outerAssembly };
    if (folder !== root && (isTests || TESTS_OR_SAMPLES.test(basename(folder)))) {
      code.skipped.push({ source: folder, cause: "tests", reason: "It holds tests or samples, which are not API." });
      return;
    }
    for (const entry of entries) {
      const path = join(folder, entry.name);
      const ext = extname(entry.name).toLowerCase();
      if (entry.isDirectory()) visit(path, assembly);
      else if (entry.isSymbolicLink()) {
        if (ext === ".cs" || isFolder(path))
          code.skipped.push({ source: path, cause: "outside", reason: "It is a link." });
      } else if (ext === ".cs") code.csharpFiles.push({ path, assembly });
      else if (ext === ".xml" && entry.isFile() && isXmlDocs(path)) code.xmlDocs.push(path);
    }
  };
  visit(root, undefined);
  return code;
}

/** Most XML in a project is data, such as link.xml, so a file's first bytes have to tell. */
function isXmlDocs(path: string): boolean {
  try {
    const [file, head] = [openSync(path, "r"), new Uint8Array(ceilings.xmlHead)];
    try {
      return XML_DOCS.test(decodeText(head.subarray(0, readSync(file, head))));
    } finally {
      closeSync(file);
    }
  } catch {
    return true; // Its reader will say why it cannot be read.
  }
}

function entriesOf(folder: string, skipped: Skipped[]): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch (error) {
    skipped.push({ source: folder, cause: "unreadable", reason: (error as Error).message });
    return [];
  }
}

/** The code is worth reading even if its assembly definition is broken. */
function readAssembly(path: string): { name?: string; isTests?: boolean } {
  const definition = orFailure(() => readJsonObject(path, "source_invalid"));
  if (definition instanceof Error) return {};
  const marks = [definition.defineConstraints, definition.optionalUnityReferences].flat();
  const name = textOf(definition.name ?? definition.reference);
  return {
    name: name?.startsWith("GUID:") ? undefined : name,
    isTests: marks.includes("UNITY_INCLUDE_TESTS") || marks.includes("TestAssemblies"),
  };
}
