import escapeRegExp from "escape-string-regexp";

export interface Block {
  language: string;
  code: string;
  /** The HTML comment just before it, if any. */
  note: string;
}

export interface Example {
  command: string;
  /** The error code with which it is said to fail. */
  fails?: string;
  output?: string;
}

export function blocksOf(page: string): Block[] {
  const fences = page.matchAll(/(?:^<!-- (.*) -->\n+)?^```(\w*)\n([^]*?)^```/gm);
  return [...fences].map(([, note = "", language, code]) => ({ language, code, note }));
}

/** The `soffit` commands of a `sh` or `console` block. Only the second kind shows their output. */
export function examplesOf({ language, code }: Block): Example[] {
  if (language !== "sh" && language !== "console") return [];
  const joined = code.replaceAll("\\\n", "");
  return joined.split(language === "sh" ? "\n" : /^\$ /m).flatMap((entry) => {
    const [line, ...output] = entry.trimEnd().split("\n");
    const command = line.replace(/^(npm ci && )?npx /, "");
    if (!/^(.*\| *)?soffit /.test(command)) return [];
    const fails = /# fails: (\w+)/.exec(command)?.[1];
    return { command, fails, output: language === "console" ? output.join("\n") : undefined };
  });
}

/** Matches `documented`, where `…` stands for any text, and on a line of its own for any lines. */
export function patternOf(documented: string): string {
  return documented
    .split(/\n? *^ *…$\n?|…/m)
    .map(escapeRegExp)
    .join("[^]*");
}
