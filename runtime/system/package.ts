import { createRequire } from "node:module";

/** This package's name and version, as installed. */
export const thisPackage: { name: string; version: string } = createRequire(import.meta.url)("soffit/package.json");
