import { ceilings } from "../../../generated/workspace/ceilings.js";
import { certaintyOf, namesIn } from "./names.js";
import { lastGroup, type Span } from "./span.js";
import { type Surroundings, surroundingsIn } from "./surroundings.js";
import { SYNTAXES, type Syntax } from "./syntaxes.js";
import { couldBePassword, looksRandom } from "./values.js";

/** In these files, the word "password" is followed by its translation, which is seldom one lower-case word. */
const TRANSLATIONS =
  /(?:^|\/)(?:locales?|i18n|l10n|langs?|languages|translations?)\/|(?:^|\/)messages[\w-]*\.properties$|\.(?:po|xlf|xliff|arb)$/i;
/** A call, or an argument among others. */
const EXPRESSION = /^[A-Za-z_$][\w$]*(?:(?:\.|->|::)\w+)*(?:[([](?:.*[)\]([])?|[,;){}])[,;:)}\]]*$/;
const WEAKEST = /^(?:password|secret)$/;
const MEMBER = /^(?:self|this|var|local|env|process|os|config|request|[a-z]+s)\.[A-Za-z_.]+$/;

/** Secrets that stand beside a name such as `password`, in a file or, without a `path`, in prose. */
export function* findAssignedSecrets(text: string, path = ""): Generator<Span> {
  const surroundingsAt = surroundingsIn(path, text);
  const isTranslation = TRANSLATIONS.test(path);
  for (const [start, end] of namesIn(text)) {
    const name = text.slice(start, end);
    const certainty = certaintyOf(name);
    if (!certainty) continue;
    const ahead = text.slice(0, end + ceilings.screenedValue);
    for (const { pattern, form } of SYNTAXES) {
      pattern.lastIndex = end;
      const match = pattern.exec(ahead);
      if (!match) continue;
      const { value, span } = lastGroup(match);
      const isSure = certainty === "sure" && (!isTranslation || /^[a-z]+$/.test(value));
      const isSecret = isSure ? couldBePassword(value, name) : looksRandom(value);
      if (!isSecret) {
        // In code this names a field, but in configuration it is the weakest of passwords.
        if (isSure && WEAKEST.test(value) && surroundingsAt(span[0]) === "configuration") yield span;
      } else if (form === "delimited" || isBareLiteral(value, form, surroundingsAt(span[0]))) yield span;
    }
  }
}

function isBareLiteral(value: string, form: Syntax["form"], surroundings: Surroundings): boolean {
  if (MEMBER.test(value)) return false;
  if (surroundings === "configuration") return true;
  if (EXPRESSION.test(value) || /\s/.test(value)) return false;
  if (surroundings === "code") return /^\d+$/.test(value);
  return (form === "bare" && surroundings !== "comment") || looksRandom(value);
}
