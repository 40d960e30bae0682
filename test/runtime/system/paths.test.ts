import { posix, win32 } from "node:path";
import { expect } from "chai";
import { displayPath, isInside } from "#runtime/system/paths.js";

describe("paths", () => {
  const cases = [
    [posix, "/app", "/app", true],
    [posix, "/app", "/app/..dots/a", true],
    [posix, "/app", "/app-old/a", false],
    [posix, "/app", "/app/../etc", false],
    [win32, "C:\\Work", "C:/WORK/src/a.ts", true],
    [win32, "C:\\Work", "D:\\Work\\a.ts", false],
    [win32, "C:\\Work", "\\\\server\\share\\Work", false],
  ];
  for (const [platform, outer, inner, inside] of cases) {
    it(`${inner} is ${inside ? "inside" : "outside"} ${outer}`, () =>
      void expect(isInside(outer, inner, platform)).to.equal(inside));
  }

  it("are shown with forward slashes, but keep a backslash that is part of a name", () => {
    expect(displayPath("C:\\Work", "C:\\Work\\src\\a.ts", win32)).to.equal("src/a.ts");
    expect(displayPath("/app", "/app/a\\b", posix)).to.equal("a\\b");
  });
});
