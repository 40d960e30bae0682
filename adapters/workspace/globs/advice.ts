import { isAnchored } from "./syntax.js";

/** The usual slips, each with the glob that was probably meant. */
const SLIPS: [applies: RegExp, advise: (glob: string) => string][] = [
  [/\\[\w*]/, (glob) => `Use forward slashes: ${glob.replaceAll("\\", "/")}`],
  [/^[^{]*[,;|]/, (glob) => `Give each glob by itself: ${glob.split(/\s*[,;|]\s*/).join(" ")}`],
  [
    /(?<!\\)\[[^\]]{2,}\]/,
    (glob) => `Brackets match one character; for a name, write ${glob.replaceAll(/[[\]]/g, "\\$&")}`,
  ],
  [/^\.\w+$/, (glob) => `For an extension, write *${glob}`],
  [/^[^*.!]+$/, (glob) => `A glob selects files; for a folder, write **/${glob.replaceAll(/^\/|\/$/g, "")}/**`],
];

/** Says that a glob selects no file, with the likely cause. `top` names where anchored globs start. */
export function explainEmptyGlob(glob: string, top: string): string {
  if (glob.startsWith("!")) return `The glob ${glob} leaves no file.`;
  const general = `${isAnchored(glob) ? `It starts from ${top}. ` : ""}Case counts, and it brings back no ignored file.`;
  const [, advise] = SLIPS.find(([applies]) => applies.test(glob)) ?? [];
  return `The glob ${glob} selects no file. ${advise?.(glob) ?? general}`;
}
