/** A place that a task points at: a path, a link to source or a frame of a stack trace. */
export interface Location {
  /** Its folders and its file name, in lower case. It may start outside the workspace, as on the reporter's machine. */
  segments: string[];
  line?: number | undefined;
  /** The function of a frame. */
  name?: string | undefined;
  /** For a frame, how many lie further in. */
  depth?: number;
  /** A frame of Python, whose innermost one is mostly a general check and not the fault. */
  innermostLast?: boolean | undefined;
}

/** With the letters of the alphabetic scripts. */
const IN_PATH = String.raw`\w@.~+/\\\u00c0-\u052f\u1e00-\u1fff-`;
/** Chinese, Japanese and Korean put no space beside a path, so their letters count only after a slash. */
const EAST_ASIAN_PATH = String.raw`[${IN_PATH}]{0,150}[/\\][\u3040-\ud7a3${IN_PATH}]{1,150}?`;
const PATH = String.raw`(?<![${IN_PATH}])(?<path>(?:[${IN_PATH}]{1,300}|${EAST_ASIAN_PATH})\.[A-Za-z]\w{0,9})`;
const LINE = String.raw`(?<line>\d{1,7})`;
const NAME = String.raw`(?<name>[\w$]{1,200})`;

/** One form of frame for each runtime. Python prints the innermost frame last, and all others first. */
const FRAMES = [
  { runtime: "Python", innermostLast: true, form: String.raw`${PATH}", line ${LINE}(?:, in ${NAME})?` },
  { runtime: "pytest, IPython", innermostLast: true, form: String.raw`${PATH}:${LINE}[:,] in (?:\w+\.)?${NAME}` },
  { runtime: "old IPython", innermostLast: true, form: String.raw`${PATH} in ${NAME}\(` },
  { runtime: "Ruby", form: String.raw`${PATH}:${LINE}:in [\x60'](?:[\w: ]{0,200}[#. ])?${NAME}` },
  { runtime: "PHP", form: String.raw`^#\d+ ${PATH}\(${LINE}\)` },
  { runtime: "JVM", form: String.raw`\bat (?<owner>[\w$./]{1,300})\.<?${NAME}>?\(${PATH}:${LINE}\)` },
  { runtime: ".NET, Unity", form: String.raw`[.:]${NAME} ?\(.{0,300}? \(?(?:in|at) (?:\w:)?${PATH}:(?:line )?${LINE}` },
  { runtime: "Go", form: String.raw`\.${NAME}\([^\n]{0,300}\n\s{1,9}(?:\w:)?${PATH}:${LINE}` },
  { runtime: "Node", form: String.raw`\bat (?:[\w$.<> ]{0,200}?${NAME} \()?(?:[a-z]{1,9}:){0,2} ?${PATH}:${LINE}` },
  { runtime: "gdb, sanitizers", form: String.raw`^ {0,9}#\d+ .{0,400} ${PATH}:${LINE}` },
].map(({ form, innermostLast }) => ({ form: new RegExp(form, "dgmi"), innermostLast }));

const MENTION = new RegExp(String.raw`${PATH}(?:(?::|\(|#L|,? line )${LINE})?`, "dg");

export function findLocations(text: string): Location[] {
  const byOffset = new Map<number, Location>();
  const isNew = (match: RegExpExecArray): boolean => !byOffset.has(offsetOf(match));
  for (const { form, innermostLast } of FRAMES) {
    const frames = [...text.matchAll(form)].filter(isNew);
    if (innermostLast) frames.reverse();
    for (const [depth, match] of frames.entries())
      byOffset.set(offsetOf(match), { ...toLocation(match), depth, innermostLast });
  }
  for (const match of text.matchAll(MENTION)) if (isNew(match)) byOffset.set(offsetOf(match), toLocation(match));
  return [...byOffset.values()];
}

function offsetOf(match: RegExpExecArray): number {
  return match.indices?.groups?.path?.[0] as number;
}

function toLocation(match: RegExpExecArray): Location {
  const { path = "", line, name, owner = "" } = match.groups ?? {};
  // A JVM frame has a bare file name, and its package stands for the folders.
  const folders = owner.split(".").slice(0, -1);
  const segments = [...folders, ...path.split(/[/\\]+/)].map((segment) => segment.toLowerCase());
  return { segments, line: line ? Number(line) : undefined, name };
}
