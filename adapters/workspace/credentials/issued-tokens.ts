import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import { anyOf } from "../../../runtime/text/patterns.js";
import type { Span } from "./span.js";
import { looksGenerated } from "./values.js";

/**
 * The gcp rule reads files by their path, and the filter would let a comment in a file switch the screen off.
 * Passwords in addresses are found in positions.ts, which knows more kinds of reference.
 */
const UNUSED_RULES = /-(?:gcp|filter-comments|basicauth|database-connection-string)$/;
const ISSUERS = rules.filter(({ meta }) => !UNUSED_RULES.test(meta.id));

/** Secretlint's rules are synchronous, but its engine is not, so they are given the little of it that they use. */
function findBySecretlint(content: string): Span[] {
  const spans: Span[] = [];
  const context = {
    createTranslator: () => (messageId: string) => ({ messageId }),
    report: ({ message, range }: { message: { messageId: string }; range: Span }) => {
      // An account's number is no secret.
      if (message.messageId !== "AWSAccountID") spans.push(range);
    },
  };
  for (const rule of ISSUERS) {
    void rule.create(context as never, { enableIDScanRule: true } as never).file?.({ content } as never);
  }
  return spans;
}

/** Standard formats, which belong to no issuer: private keys in PEM, PuTTY's and age's formats, and signed JWTs. */
const FORMATS = new RegExp(
  anyOf(
    /-----BEGIN [A-Z0-9 ]{0,40}PRIVATE KEY(?: BLOCK)?-----(?=[^]{0,300}?[A-Za-z\d+/]{20})[^]*?(?:-----END [A-Z0-9 ]{0,60}-----|$)/,
    /PuTTY-User-Key-File-\d[^]*/,
    /\bAGE-SECRET-KEY-1[A-Z0-9]{50,}/,
    /(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{16,}/,
  ),
  "g",
);

/**
 * The shape that nearly all issuers' tokens share, for those that the rule set does not know yet: a short prefix,
 * then a long random part. Google's prefix has no separator.
 */
const PREFIXED =
  /(?<![\w+/.$-])(?:(?!sha\d)[a-z][a-z\d]{1,9}(?:[_-][a-z\d]{1,10}){0,2}[_-]|(?:hv[sbr]|SG)\.|AIza)(?!-)([\w-]{20,})(?![\w+/-])/g;
const VERSIONED_HEX = /^(?:[a-z]{2,6}_(?:v\d|live|test)_)[\da-f]{32,}$/;

/** Credentials that are known by their own form, wherever they stand. */
export function* findIssuedTokens(text: string): Generator<Span> {
  yield* findBySecretlint(text);
  for (const { index, 0: key } of text.matchAll(FORMATS)) yield [index, index + key.length];
  for (const { index, 0: token, 1: body = "" } of text.matchAll(PREFIXED)) {
    if (looksGenerated(body) || VERSIONED_HEX.test(token)) yield [index, index + token.length];
  }
}
