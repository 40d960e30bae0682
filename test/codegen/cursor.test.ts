import { fileURLToPath } from "node:url";
import { expect } from "chai";
import { execa } from "execa";
import { HEAP_CAP_MB, KILL_AFTER_MS } from "../support/oversized.js";

describe(`any cursor on any list, with ${HEAP_CAP_MB} MB of heap`, () => {
  it("leads to a place in the list, or is refused", async () => {
    const script = fileURLToPath(new URL("cursor-fuzz.mjs", import.meta.url));
    const { stdout } = await execa(process.execPath, [`--max-old-space-size=${HEAP_CAP_MB}`, script], {
      timeout: KILL_AFTER_MS,
    });
    const { followed, refused } = JSON.parse(stdout);
    expect(Math.min(followed, refused)).to.be.above(1000);
  });
});
