import { existsSync, realpathSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
import { isInside } from "../../../../runtime/system/paths.js";
import { decodeText } from "../../../../runtime/text/decode.js";
import { checkDecoded, namesIn, readSource } from "../files.js";
import { withLineFeeds } from "../white-space.js";
import { codeSample } from "./code-sample.js";
import { type Bounds, type OpenReference, refusal } from "./reference.js";

const FROM_TOP = /^~?\//;

/** Opens files within `bounds` and no others, whatever `..` or links their paths hold. */
export function referenceOpener(bounds: Bounds): OpenReference {
  return (reference, from) => {
    const path = locate(reference.path.replaceAll("\\", "/"), from, bounds);
    const real = realpathSync(path);
    if (!isInside(bounds.realRoot, real)) throw refusal("It is a link out of the package.");
    // `.env` and `.git/config` are no samples, but GitBook keeps its includes in `.gitbook`.
    const isHidden = relative(bounds.realRoot, real)
      .split(sep)
      .some((name) => name.startsWith("."));
    if (isHidden && !(reference.kind === "include" && /\.md$/i.test(real))) throw refusal("Hidden files are not read.");
    const bytes = readSource(real, ceilings.markdownFile);
    const whole = withLineFeeds(decodeText(bytes));
    const text = reference.kind === "code" ? codeSample(whole, reference) : whole;
    // A source file in another encoding often differs only in the copyright sign above the sample.
    checkDecoded(text, bytes, path);
    return { path, text };
  };
}

export const refuseDownloadedReference: OpenReference = () => {
  throw refusal("The references of a downloaded page are not followed.");
};

/** `~/` is the folder of the site's DocFX project, which may be the docs folder or the package. */
function locate(written: string, from: string, { docsFolder, root }: Bounds): string {
  const bases = FROM_TOP.test(written) ? [docsFolder, root] : [dirname(from)];
  const candidates = bases.map((base) => resolve(base, `./${written.replace(FROM_TOP, "")}`));
  const inside = candidates.filter((path) => isInside(root, path));
  if (inside.length === 0) throw refusal("It lies outside the package.");
  const found = inside.map((path) => inAnyCase(root, path)).find((path) => path !== undefined);
  if (found) return found;
  throw refusal("There is no such file.");
}

/** Most docs are written on systems that ignore letter case. */
function inAnyCase(root: string, path: string): string | undefined {
  if (existsSync(path)) return path;
  let found = root;
  for (const wanted of relative(root, path).toLowerCase().split(sep)) {
    const name = namesIn(found).find((entry) => entry.toLowerCase() === wanted);
    if (name === undefined) return undefined;
    found = join(found, name);
  }
  return existsSync(found) ? found : undefined;
}
