import { join } from "node:path";
import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import { decodeText } from "../../../../runtime/text/decode.js";
import { orFailure } from "../failure.js";
import { namesIn, readSource } from "../files.js";
import { docsFolder } from "./docs-folder.js";
import { minorLine, versionInPath } from "./versions.js";

/** `Version: <b>2022.3</b>`, or since Unity 6 `Version: <b>Unity 6.1</b> (6000.1)`. The label may be translated. */
const STATED = /[:：]\s*<b>(?:Unity [^<]*<\/b>\s*\()?((?:\d{4}|[45])\.\d+)\b/;

/** The Unity version of a folder of offline docs. Its path may give the patch too, but its pages decide the line. */
export function docsVersion(folder: string): string | undefined {
  const inPath = versionInPath(folder);
  const stated = statedVersion(join(docsFolder(folder), "Manual"));
  return stated && stated !== minorLine(inPath ?? "") ? stated : inPath;
}

function statedVersion(manual: string): string | undefined {
  const pages = namesIn(manual).filter((name) => name.endsWith(".html"));
  for (const name of ["index.html", ...pages.slice(0, ceilings.versionPages)]) {
    const bytes = orFailure(() => readSource(join(manual, name), ceilings.html));
    const version = bytes instanceof Error ? undefined : STATED.exec(decodeText(bytes))?.[1];
    if (version) return version;
  }
  return undefined;
}
