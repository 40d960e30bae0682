// Run by limits.test.ts in a process with little heap, which could not hold all of these texts.
import { equal } from "node:assert";
import { outlineOf } from "#adapters/workspace/outline/outline.js";
import { ceilings } from "#generated/outline/ceilings.js";

const outlines = Array.from({ length: 100 }, (_, index) =>
  outlineOf("a.go", `func (c CartWithALongName) MethodWithALongName${index}() {} // ${"x".repeat(3_000_000)}`),
);
equal(outlines[99].definitions[0].name, "MethodWithALongName99");

// The densest files under the ceiling of size.
const filled = (start: string, unit: string) => start + unit.repeat((ceilings.text - start.length) / unit.length);
equal(outlineOf("a.ts", filled("enum A {", "a,")), undefined);
equal(outlineOf("a.md", filled("", "# a\n")), undefined);
equal(outlineOf("a.ts", filled("", '""\n')).definitions.length, 0);
equal(outlineOf("a.md", filled("", "\n")).definitions.length, 0);
equal(outlineOf("a.md", `# ${"a".repeat(1_000_000)}\n${"## b\n".repeat(10_000)}`).definitions.length, 10_001);
