import type { ByKind } from "../model.js";
import { SCOPE } from "./terms.js";

/** In characters. Between these, a task is partly an issue. */
const LENGTH = { line: 100, issue: 400 };
const QUESTION = /^(?:how|where|what|which|who|find|show|explain)\b/i;
/** A prefix such as `parser:`, an order, or a complaint. */
const CHANGE = new RegExp(
  [
    SCOPE.source,
    String.raw`^\W*(?:add|allow|apply|change|check|clean|convert|create|delete|deprecate|disable|document|drop|enable|expose|handle|implement|introduce|keep|make|move|pass|raise|reduce|rename|replace|return|run|set|skip|stop|support|switch|use)\b`,
    String.raw`\b(?:added|avoid|broken|bug|crash\w*|ensure|fails?|fix\w*|ignores|improved?|incorrect\w*|instead|missing|not|prevent|refactor|removed?|should|simplify|updated?|wrong)\b|n't\b`,
  ].join("|"),
  "i",
);

/** History says much about where a change goes, and little about where a question is answered. */
export function mixOf(title: string, length: number): ByKind {
  const issue = Math.min(1, Math.max(0, Math.log(length / LENGTH.line) / Math.log(LENGTH.issue / LENGTH.line)));
  return CHANGE.test(title) && !QUESTION.test(title) ? [0, 1 - issue, issue] : [1 - issue, 0, issue];
}
