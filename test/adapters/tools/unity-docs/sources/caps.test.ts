import { expect } from "chai";
import fc from "fast-check";
import { callInFreshProcess } from "../../../../support/fresh-process.js";
import { HEAP_CAP_MB, KILL_AFTER_MS } from "../../../../support/oversized.js";
import { runs } from "../../../../support/soak.js";
import { cleanEnv, folderWith } from "../../../../support/workspace.js";

/** Openings that nothing closes, which a careless reader searches the rest of the file for, again and again. */
const PIECES = {
  md: [
    "<!--",
    "<pre>",
    "<style ",
    '<a b="',
    "{% ",
    "[!code[](",
    "[!include[](a)]",
    "|",
    "|-|",
    "[^",
    "a:",
    "\n",
    "\n\n",
    " ",
  ],
  html: ["<!--", "<script>", "<iframe>", "<a ", "<p>a", "<h2>a</h2>", "<pre><div>a</div></pre>", "<br>", " "],
};
const CHARACTERS = 100_000;

describe("the readers of Markdown and HTML", () => {
  it("get through long runs of broken markup under a cap on memory and time", async () => {
    const files = Object.entries(PIECES).flatMap(([extension, pieces]) => {
      const mixes = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 3 });
      return fc
        .sample(mixes, { seed: 5, numRuns: runs(10, 40) })
        .map((mix, index) => [`${extension}${index}.${extension}`, "".padEnd(CHARACTERS, mix.join(""))]);
    });
    // A pattern that can split these into attributes in two ways takes exponential time.
    for (const [index, attribute] of [" a", " a=b,", "a=b,", ' a="b";', " a =", " "].entries()) {
      files.push([`tag${index}.md`, "<div ".padEnd(CHARACTERS, attribute)]);
    }
    const workspaceRoot = folderWith(Object.fromEntries(files));
    const caps = { nodeFlags: [`--max-old-space-size=${HEAP_CAP_MB}`], timeout: KILL_AFTER_MS };
    const options = { workspaceRoot, env: cleanEnv(), ...caps };
    const { dto, report } = await callInFreshProcess("unity_docs_build_docset", { sourcePath: "." }, options);
    expect(dto.pages, report).to.equal(files.length);
  });
});
