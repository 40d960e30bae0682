import type { VersionMatch } from "../../../../generated/unity-docs/types.js";

const VERSION = /^(\d+\.\d+)(\.\d+)?/;

/** Numbers compare as numbers, and Unity's release letters (a, b, f, p) happen to be in alphabetical order. */
export function compareVersions(a: string, b: string): number {
  return a.localeCompare(b, "en", { numeric: true });
}

/** `6000.4` of `6000.4.2f1`. */
export function minorLine(version: string): string | undefined {
  return VERSION.exec(version)?.[1];
}

/** The last part of a path, in either system's form, that starts like a version. */
export function versionInPath(path: string): string | undefined {
  return path.split(/[\\/]/).findLast((part) => VERSION.test(part));
}

/** The best of `available` for someone who works in `wanted`. Another minor line is never good enough. */
export function matchVersion(
  wanted: string,
  available: string[],
): { version: string; match: VersionMatch } | undefined {
  const exact = available.find((version) => version.toLowerCase() === wanted.toLowerCase());
  if (exact) return { version: exact, match: "exact" };
  const line = minorLine(wanted);
  if (!line) return undefined;

  const onLine = available.filter((version) => minorLine(version) === line).sort(compareVersions);
  const wholeLine = onLine.find((version) => version === `${line}.x`) ?? onLine.find((version) => !hasPatch(version));
  if (wholeLine) return { version: wholeLine, match: "minor-line" };
  const lower = onLine.findLast((version) => !hasPatch(wanted) || compareVersions(version, wanted) < 0);
  const nearest = lower ?? onLine[0];
  return nearest ? { version: nearest, match: "nearest-patch" } : undefined;
}

function hasPatch(version: string): boolean {
  return VERSION.exec(version)?.[2] !== undefined;
}
