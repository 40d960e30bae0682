import { truncateSync } from "node:fs";
import { join } from "node:path";
import { ceilings as store } from "#generated/docs-store/ceilings.js";
import { ceilings as ranking } from "#generated/ranking/ceilings.js";
import { ceilings as docs } from "#generated/unity-docs/ceilings.js";
import { ceilings as workspace } from "#generated/workspace/ceilings.js";
import { ceilings as index } from "#generated/word-index/ceilings.js";
import { callInFreshProcess } from "./fresh-process.js";
import { cleanEnv, workspaceWith } from "./workspace.js";

export const HEAP_CAP_MB = 128;
export const KILL_AFTER_MS = 30_000;
const DEEP = 100_000;

interface Oversized {
  what: string;
  file: string;
  /** A number is the size of a sparse file, which must be refused unread. */
  content: number | (() => string);
  call: [tool: string, args: object];
  /** What the report must say. */
  refusal: RegExp;
}

const nested = (open: string, close: string) => open.repeat(DEEP) + close.repeat(DEEP);
const docset = (args: object): Oversized["call"] => ["unity_docs_build_docset", { docsetId: "big", ...args }];
const rank: Oversized["call"] = ["ask_system1_files", { task: "door", paths: ["big.txt"] }];
const info: Oversized["call"] = ["unity_docs_info", {}];
const search: Oversized["call"] = ["unity_docs_search", { query: "door", db: "big.sqlite" }];
const find: Oversized["call"] = ["discover_candidate_files", { queries: [{ pattern: "door", mode: "literal" }] }];
const tooLarge = /^source_too_large: .*big\./;
const CONFIG = ".pi/unity-docs/config.json";

/** One input past each limit of size or nesting that a file can break. The workspace is also the home folder. */
export const OVERSIZED: Oversized[] = [
  {
    what: "HTML, size",
    file: "big.html",
    content: 10 * store.html,
    call: docset({ htmlFiles: ["big.html"] }),
    refusal: tooLarge,
  },
  {
    what: "HTML, nesting",
    file: "big.html",
    content: () => nested("<div>", "</div>"),
    call: docset({ htmlFiles: ["big.html"] }),
    refusal: tooLarge,
  },
  {
    what: "Markdown, size",
    file: "pages/big.md",
    content: 10 * docs.markdownFile,
    call: docset({ sourcePath: "pages" }),
    refusal: tooLarge,
  },
  {
    what: "Markdown, nesting",
    file: "pages/big.md",
    content: () => nested("> ", "a"),
    call: docset({ sourcePath: "pages" }),
    refusal: tooLarge,
  },
  {
    what: "XML, size",
    file: "big.xml",
    content: 10 * docs.xmlFile,
    call: docset({ xmlDocs: ["big.xml"] }),
    refusal: tooLarge,
  },
  {
    what: "XML, nesting",
    file: "big.xml",
    content: () =>
      `<doc><members><member name="T:A"><summary>${nested("<b>", "</b>")}</summary></member></members></doc>`,
    call: docset({ xmlDocs: ["big.xml"] }),
    refusal: tooLarge,
  },
  {
    what: "C#, size",
    file: "code/big.cs",
    content: 10 * docs.csharpFile,
    call: docset({ sourcePath: "code" }),
    refusal: /^source_invalid: .*big\.cs is over/,
  },
  {
    what: "C#, nesting",
    file: "code/big.cs",
    content: () => nested("public class A {", "}"),
    call: docset({ sourcePath: "code" }),
    refusal: /^source_invalid: .*big\.cs.* levels deep/,
  },
  {
    what: "Docs database, size",
    file: "big.sqlite",
    content: 2 * store.database,
    call: search,
    refusal: /^source_unavailable: .*big\.sqlite/,
  },
  {
    what: "config.json, size",
    file: CONFIG,
    content: 10 * docs.settingsFile,
    call: info,
    refusal: /^invalid_config: .*config\.json/,
  },
  {
    what: "config.json, nesting",
    file: CONFIG,
    content: () => `{"docsets":${nested("[", "]")}}`,
    call: info,
    refusal: /^invalid_config: .*docsets/,
  },
  {
    what: "system1.json, size",
    file: ".ai/system1.json",
    content: 10 * ranking.configurationFile,
    call: rank,
    refusal: /^invalid_config: .*system1\.json/,
  },
  {
    what: "system1.json, nesting",
    file: ".ai/system1.json",
    content: () => `{"version":${nested("[", "]")}}`,
    call: rank,
    refusal: /^invalid_config: .*version/,
  },
  {
    what: "A ranked file, size",
    file: "big.txt",
    content: 10 * index.rankedFileBytes,
    call: rank,
    refusal: /1 oversized/,
  },
  {
    what: "A searched line, length",
    file: "big.txt",
    content: () => `door${"x".repeat(2 * workspace.pendingLine)}`,
    call: find,
    refusal: /^all_failed: .*line/,
  },
];

/** Makes the call in a process that dies if it takes too much heap or time. */
export function callUnderCaps({ file, content, call }: Oversized) {
  const HOME = workspaceWith({ [file]: typeof content === "number" ? "" : content() });
  if (typeof content === "number") truncateSync(join(HOME, file), content);
  const caps = { nodeFlags: [`--max-old-space-size=${HEAP_CAP_MB}`], timeout: KILL_AFTER_MS };
  return callInFreshProcess(...call, { workspaceRoot: HOME, env: cleanEnv({ HOME }), ...caps });
}
