// Run by limits.test.ts in a process whose heap could not hold all of these texts.
import { equal } from "node:assert";
import { outlineOf } from "#adapters/workspace/outline/outline.js";

const outlines = Array.from({ length: 100 }, (_, index) =>
  outlineOf("a.go", `func (c CartWithALongName) MethodWithALongName${index}() {} // ${"x".repeat(3_000_000)}`),
);
equal(outlines[99].definitions[0].name, "MethodWithALongName99");
