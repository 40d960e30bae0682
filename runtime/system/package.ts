import { readFileSync } from "node:fs";

/** This package's name and version, as installed. The path is from this module's place in dist/. */
export const thisPackage: { name: string; version: string } = JSON.parse(
  readFileSync(new URL("../../../package.json", import.meta.url), "utf8"),
);
