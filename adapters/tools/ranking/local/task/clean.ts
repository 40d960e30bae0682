import { stripVTControlCharacters } from "node:util";
import { partsOfIdentifier } from "../../../../../runtime/text/terms.js";

/** Text that was copied from a web page has these where the forms of traces and headings have a plain space. */
const SPECIAL_SPACE = /[^\P{Zs} ]/gu;
const HTML_COMMENT = /<!--[^]*?(?:-->|$)/g;
/** A long run of the characters of base64, percent-encoding or a hash. */
const LONG_RUN = /[\w+/=%-]{32,}/g;
/** Names and paths are made of words, whose parts are four characters long or so. Those of encoded data have two. */
const LEAST_PART_LENGTH = 2.8;
const SAMPLE_LENGTH = 256;
const ADDRESS = /\b(?:https?|data):[^\s<>"'`)\]]+/g;
const SOURCE_LINK = /\/(?:blob|tree|raw|src\/(?:branch|commit))\/[^/]+\/([^?#]+)(?:\?[^#]*)?(?:#L(\d+))?/;
const SOURCE_ADDRESS = /^[^?#]*\/([^/?#]+\/[^/?#]+\.[cm]?[jt]sx?)(?:\?[\w=&]*)?(:\d+)/;
const ANCHOR = /#([A-Za-z][\w.-]{0,80})$/;

/** Lines that an issue template or a dump of versions puts in every report. */
const BOILERPLATE = [
  /^ {0,3}(?:#{2,6} .*|\*\*[^*]{1,80}\*\*:?|description:?)\s*$/i,
  /^\s{0,8}[-*] \[[ xX]\] /,
  /^[\s*-]{0,8}[\w .()/-]{1,40}(?::|==| ) {0,40}(?:v?\d+(?:\.\d+)+[\w.+-]*|None)\s*$/,
];

/** A task without what says nothing about it: colours, comments, encoded data and all of a web address but a path or an anchor. */
export function withoutNoise(task: string): string {
  return stripVTControlCharacters(task)
    .replace(/\r\n?/g, "\n")
    .replace(SPECIAL_SPACE, " ")
    .replace(HTML_COMMENT, " ")
    .replace(ADDRESS, (address) => ` ${meaningOf(address)} `)
    .replace(LONG_RUN, (run) => (isEncoded(run.slice(0, SAMPLE_LENGTH)) ? " " : run))
    .trim();
}

export function isBoilerplate(line: string): boolean {
  return BOILERPLATE.some((form) => form.test(line));
}

function meaningOf(address: string): string {
  const link = SOURCE_LINK.exec(address);
  if (link) return link[2] ? `${link[1]}:${link[2]}` : (link[1] as string);
  return SOURCE_ADDRESS.exec(address)?.slice(1).join("") ?? ANCHOR.exec(address)?.[1] ?? "";
}

/** A hash or a GUID may be what the task is about, and is a single rare term anyway. */
function isEncoded(run: string): boolean {
  if (/^[\da-f-]{32,64}$/i.test(run)) return false;
  return run.length < partsOfIdentifier(run).length * LEAST_PART_LENGTH;
}
