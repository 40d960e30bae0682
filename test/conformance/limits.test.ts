import { expect } from "chai";
import { callUnderCaps, HEAP_CAP_MB, OVERSIZED } from "../support/oversized.js";

describe(`input past a limit, with ${HEAP_CAP_MB} MB of heap`, () => {
  for (const input of OVERSIZED) {
    it(`is refused by name: ${input.what}`, async () => {
      expect((await callUnderCaps(input)).report).to.match(input.refusal);
    });
  }
});
