const MARK = "[redacted]";
/** Anything shorter, such as a proxy's stand-in for a key, occurs in ordinary text by chance. */
const SHORTEST_KEY = 8;

/** Forms that their issuers made recognisable. Any match is a credential. */
const ISSUED = anyOf(
  "g",
  /-----BEGIN [A-Z0-9 ]{0,40}PRIVATE KEY(?: BLOCK)?-----[^]*?(?:-----END [A-Z0-9 ]{0,60}-----|$)/,
  /PuTTY-User-Key-File-\d[^]*/,
  /\bAGE-SECRET-KEY-1[A-Z0-9]{50,}/,
  /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/,
  /\b(?:gh[pousr]_|npm_|hf_)[A-Za-z0-9]{30,}/,
  /\b(?:github_pat_|glpat-|pypi-AgE|dop_v1_|shpat_|whsec_|[sr]k_(?:live|test)_)[\w-]{16,}/,
  /\bxox[abeoprs]-\d[\w-]{10,}/,
  /hooks\.slack\.com\/services\/T\w{6,16}\/B\w{6,16}\/\w{20,}/,
  /\bAIza[\w-]{35}/,
  /\bSG\.[\w-]{20,40}\.[\w-]{30,}/,
  /\bsk-(?=[\w-]{0,60}\d)[\w-]{20,}/,
  /(?<![\w-])eyJ[\w-]{8,400}\.eyJ[\w-]{8,8000}\.[\w-]{16,}/,
);

const PASSWORD = "(?:pass(?:word|wd|phrase)|[_.](?:pass|pwd)|secret)";
const KEY = "(?:token|(?:api|access|secret|private|account|signing|encryption)[_-]?key)";
const ASSIGNED = String.raw`["'\]]{0,2}(?:: ?(?:string|str))?[ \t]{0,40}(?:=>|:=|[:=])[ \t]{0,40}`;
const QUOTED = "[\"'`]([^\\s\"'`]{6,4000})[\"'`]";
const BARE = String.raw`(?:=| = |: )([\w+/=!@#%^&*~-]{8,256})(?=[ \t]{0,40}(?:$|#)|[;"'])`;

/**
 * Places where a credential would stand, and how to tell one there from a name or a placeholder.
 * Every repetition is bounded, so that screening takes linear time.
 */
const SLOTS: [place: RegExp, isCredential: (value: string) => boolean][] = [
  [new RegExp(PASSWORD + ASSIGNED + QUOTED, "gi"), looksChosen],
  [new RegExp(KEY + ASSIGNED + QUOTED, "gi"), looksRandom],
  [new RegExp(`(?:${PASSWORD}|${KEY})${BARE}`, "gim"), looksRandom],
  [/:\/\/[^\s:/@"'`]{0,100}:([^\s/@"'`]{5,200})@[\w[]/g, looksChosen],
  [/\b(?:Bearer|Basic) ([\w+/.~-]{16,4000}=*)/g, looksRandom],
];

const PLACEHOLDER = /example|sample|dummy|placeholder|redacted|your|xxx|\*\*\*|\.\.\.|[<>{}()]|^[$%]|^\.{0,2}\/|:\/\//i;
/** What a form, a schema or a translation puts beside the word "password". */
const LABEL = /pass|secret|token|key|^(?:string|required|optional|hidden|include)$/i;
const TECHNICAL_NUMBER = /(?:base|sha|utf|int|float|md|oauth|aes|pkcs)-?\d+/gi;
const WORD = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g;

function looksRandom(value: string): boolean {
  if (PLACEHOLDER.test(value) || value.length < SHORTEST_KEY) return false;
  const words = value.match(WORD)?.length ?? 0;
  // Random letters change case far more often than the words of an identifier do.
  const jumbled = value.length >= 20 && value.length < 3.5 * words;
  return words > 0 && (jumbled || /\d|[a-z][!@#%^&*+]/i.test(value.replace(TECHNICAL_NUMBER, "")));
}

/** People choose plain words for passwords too. */
function looksChosen(value: string): boolean {
  return looksRandom(value) || (/^[!-~]+$/.test(value) && !PLACEHOLDER.test(value) && !LABEL.test(value));
}

function anyOf(flags: string, ...forms: RegExp[]): RegExp {
  return new RegExp(forms.map((form) => form.source).join("|"), flags);
}

/** `text` with each credential in it, `key` among them, replaced by a mark. */
export function redact(text: string, key: string): string {
  let clean = (key.length < SHORTEST_KEY ? text : text.replaceAll(key, MARK)).replace(ISSUED, MARK);
  for (const [place, isCredential] of SLOTS) {
    clean = clean.replace(place, (match, value: string) =>
      isCredential(value) ? match.replaceAll(value, MARK) : match,
    );
  }
  return clean;
}

export function holdsCredential(text: string, key: string): boolean {
  return redact(text, key) !== text;
}
