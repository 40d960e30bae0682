import { isBoilerplate } from "./clean.js";

/** The parts of a task. Its title and prose say what is wrong; its code is mostly the reporter's own. */
export interface Sections {
  title: string;
  prose: string;
  code: string;
}

const FENCE = /^\s{0,8}(?:```|~~~)(?!.*```)/;
/** Code and output that nobody fenced. */
const CODE_LINE =
  /^(?:\t| {4}|\s{0,3}(?:>>>|\.\.\.|\$ |In \[|Out\[|File "|Traceback |at \S+ ?\(|#include|@\w+|(?:def|class) \w+[(:]|import [\w.]+$|from [\w.]+ import |[\w.[\]]+ ?= ?\S|[\w.]+\(.*\)$))|[{};]$/;
const SENTENCE_END = /(?<=[a-z)`]{2}[.?!]) (?=[A-Z])/;
/** The body of an issue, pasted without its title, starts with a heading of its template. */
const TEMPLATE_HEADING =
  /^[#* ]*(?:(?:bug|issue|problem) )?(?:description|summary|report|describe the (?:bug|issue|problem)|what happened\??|current behaviou?r)[*: ]*\n+/i;
/** A first line that is longer is a paragraph, and its first sentence is the title. */
const TITLE_LENGTH = 160;

export function splitSections(task: string): Sections {
  const text = task.replace(TEMPLATE_HEADING, "");
  const lines = text.split("\n");
  const prose: string[] = [];
  const code: string[] = [];
  let title = FENCE.test(text) ? "" : (lines.shift() as string);
  const cut = title.length > TITLE_LENGTH ? title.search(SENTENCE_END) : -1;
  if (cut !== -1) {
    prose.push(title.slice(cut));
    title = title.slice(0, cut);
  }

  let fenced = false;
  for (const line of lines) {
    if (FENCE.test(line)) fenced = !fenced;
    else if (!isBoilerplate(line)) (fenced || CODE_LINE.test(line.trimEnd()) ? code : prose).push(line);
  }
  return { title, prose: prose.join("\n"), code: code.join("\n") };
}
