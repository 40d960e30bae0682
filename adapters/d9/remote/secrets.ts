const SECRET_FOLDER =
  /(?:^|\/)(?:\.(?:git|ssh|aws|ai|gnupg|kube|docker)|node_modules|\.?(?:secret|credential)s?)(?:\/|$)/i;
const ENV_FILE = /(?:^|\/)(?:\.env(?:rc|[._-][^/]*)?|[^/]*\.env)(?:\/|$)/i;
const SECRET_FILE =
  /(?:^|\/)(?:[._](?:npmrc|netrc|pypirc|pgpass|htpasswd|git-credentials)|id_(?:rsa|dsa|ecdsa|ed25519)[^/.]*|\.?(?:secret|credential)s?\.[^/]*)$/i;
const KEY_OR_DATABASE =
  /\.(?:pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|tfstate|tfvars|db|sqlite3?)(?:-wal|-shm|-journal)?$/i;

/** Whether a workspace path is one that is never exported, whatever `include` says. */
export function isSecretPath(path: string): boolean {
  return SECRET_FOLDER.test(path) || ENV_FILE.test(path) || SECRET_FILE.test(path) || KEY_OR_DATABASE.test(path);
}

// Every repetition before a match is bounded, so that screening takes linear time.
/** Forms that their issuers made recognisable. Any match is a credential. */
const ISSUED = new RegExp(
  [
    /-----BEGIN [A-Z0-9 ]{0,40}PRIVATE KEY(?: BLOCK)?-----[^]*?(?:-----END [A-Z0-9 ]{0,60}-----|$)/,
    /PuTTY-User-Key-File-\d[^]*/,
    /\bAGE-SECRET-KEY-1[A-Z0-9]{50,}/,
    /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/,
    /\b(?:gh[pousr]_|npm_|hf_)[A-Za-z0-9]{30,}/,
    /\b(?:github_pat_|glpat-|pypi-AgE|dop_v1_|shpat_|whsec_|[sr]k_(?:live|test)_)[\w-]{20,}/,
    /\bxox[abeoprs]-\d[\w-]{10,}/,
    /hooks\.slack\.com\/services\/T\w{6,16}\/B\w{6,16}\/\w{20,}/,
    /\bAIza[\w-]{35}/,
    /\bSG\.[\w-]{20,40}\.[\w-]{30,}/,
    /\bsk-(?=[\w-]{0,60}\d)[\w-]{20,}/,
    /\beyJ[\w-]{8,400}\.eyJ[\w-]{8,8000}\.[\w-]{16,}/,
  ]
    .map((form) => form.source)
    .join("|"),
  "g",
);

const SECRET_NAME =
  /(?:pass(?:word|wd|phrase)|[_.]pass|[_.]pwd|secret|token|(?:api|access|secret|private|account|signing|encryption)[_-]?key)/
    .source;

/** Places where a credential would stand. The last group is the value, which may be a mere name or a placeholder. */
const SLOTS = [
  new RegExp(
    `${SECRET_NAME}["'\\]]{0,2}(?:: ?(?:string|str))?[ \\t]{0,40}(?:=>|:=|[:=])[ \\t]{0,40}["'\`]([^\\s"'\`]{8,4000})["'\`]`,
    "gi",
  ),
  new RegExp(`${SECRET_NAME}(?:=| = |: )([\\w+/=!@#%^&*~-]{8,4000})(?=[ \\t]{0,40}(?:$|#)|[;"'])`, "gim"),
  /:\/\/[^\s:/@"'`]{0,100}:([^\s/@"'`]{4,200})@[\w[]/g,
  /\b(?:Bearer|Basic) ([\w+/.~-]{16,4000}=*)/g,
];

const PLACEHOLDER =
  /example|sample|dummy|fake|change_?-?(?:me|it)|placeholder|redacted|your|xxx|\*\*\*|\.\.\.|[<>{}()]|^[$%]|^\.{0,2}\/|:\/\/|^(?:my|test|the)?[_-]?(?:pass(?:word)?|secret|token)\d*$/i;

/** Whether a value in a credential's place looks chosen or random, rather than a word that the code uses. */
function looksReal(value: string): boolean {
  if (PLACEHOLDER.test(value) || !/[a-z]/i.test(value)) return false;
  return /\d/.test(value) || /[a-z][!@#%^&*+]/i.test(value) || (value.length >= 20 && !isWords(value));
}

function isWords(value: string): boolean {
  const parts = value.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? [];
  return value.length / parts.length > 3.5;
}

/** `text` with each credential in it, `key` among them, replaced by a mark. */
export function redact(text: string, key: string): string {
  const mark = "[redacted]";
  let clean = text.replaceAll(key, mark).replace(ISSUED, mark);
  for (const slot of SLOTS) {
    clean = clean.replace(slot, (match, value: string) => (looksReal(value) ? match.replace(value, mark) : match));
  }
  return clean;
}

export function holdsCredential(text: string, key: string): boolean {
  return redact(text, key) !== text;
}
