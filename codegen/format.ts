import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { extname, join } from "node:path";
import { tmpdir } from "node:os";

const BIOME = createRequire(import.meta.url).resolve("@biomejs/biome/bin/biome");

const STYLE = { indentStyle: "space", lineWidth: 120 };

/** Lays out code and JSON. Markdown stays as it is. */
export function formatFiles(files: Map<string, string>): Map<string, string> {
  const folder = mkdtempSync(join(tmpdir(), "soffit-format-"));
  try {
    const copies = [...files].map(([path, text], index) => ({ path, text, copy: join(folder, index + extname(path)) }));
    for (const { copy, text } of copies) writeFileSync(copy, text);
    writeFileSync(
      join(folder, "biome.json"),
      JSON.stringify({ formatter: STYLE, files: { includes: ["**", "!*.md"], maxSize: 2 ** 26 } }),
    );
    execFileSync(process.execPath, [BIOME, "format", "--write"], { cwd: folder, stdio: "pipe" });
    return new Map(copies.map(({ path, copy }) => [path, readFileSync(copy, "utf8")]));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
