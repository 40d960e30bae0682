import type { Questions, ScoreCriteria } from "@typesafe-ai/sdk";
import type {
  ChoiceAnswer,
  ChoiceReply,
  NoulReply,
  OrdinalAnswer,
  PredicateAnswer,
  Role,
  ScoreReply,
  Uncertainty,
} from "../../../../generated/ranking/types.js";
import { checkChoiceReply, checkNoulReply, checkScoreReply } from "../../../../generated/ranking/validators.js";
import { isObject } from "../../../../generated/support/violation.js";
import { type Question, RELEVANCE, ROLE } from "../questions.js";
import type { Unscored, Evaluation } from "./outcome.js";

type Answer = PredicateAnswer | ChoiceAnswer | OrdinalAnswer;

/** The standard questions and `custom`, in the service's terms. Their prose passes through `clean`. */
export function toWire(custom: readonly Question[], clean: (text: string) => string): Questions {
  const cleaned = (texts: object): Record<string, string | null> =>
    Object.fromEntries(Object.entries(texts).map(([label, text]) => [label, text ? clean(text) : null]));
  const convert = (question: Question): Questions[string] => {
    const instructions = clean(question.instructions);
    switch (question.type) {
      case "predicate":
        return { type: "noul", instructions, ...(question.criteria && { criteria: cleaned(question.criteria) }) };
      case "choice":
        return { type: "choice", instructions, criteria: cleaned(question.options) };
      case "ordinal":
        return { type: "score", instructions, criteria: question.levels.map(clean) as unknown as ScoreCriteria };
    }
  };
  return Object.fromEntries([RELEVANCE, ROLE, ...custom].map((question) => [question.id, convert(question)]));
}

/** The evaluation in a reply, if it answers exactly what was asked. The service's client checks nothing. */
export function readEvaluation(reply: unknown, custom: readonly Question[]): Evaluation | Unscored {
  if (!isObject(reply)) return { reason: "invalid_response", cause: "not_json" };
  const given = isObject(reply.answers) ? reply.answers : {};
  const answers = [RELEVANCE, ROLE, ...custom].map((question) => readAnswer(given[question.id], question));
  if (answers.includes(undefined) || Object.keys(given).length !== answers.length) {
    return { reason: "invalid_response", cause: "bad_answer" };
  }

  const [relevance, role, ...rest] = answers as [OrdinalAnswer, ChoiceAnswer, ...Answer[]];
  return {
    relevance: relevance.value,
    role: role.value as Role,
    uncertainty: relevance.uncertainty,
    roleUncertainty: role.uncertainty,
    ...(custom.length > 0 && {
      answers: Object.fromEntries(custom.map(({ id }, index) => [id, rest[index] as Answer])),
    }),
  };
}

function readAnswer(given: unknown, question: Question): Answer | undefined {
  if (question.type === "predicate") {
    return checkNoulReply(given) ? undefined : { type: "predicate", probabilityTrue: (given as NoulReply).noul };
  }
  if (question.type === "choice") {
    if (checkChoiceReply(given)) return undefined;
    const reply = given as ChoiceReply;
    const labels = Object.keys(question.options);
    const uncertainty = labels.includes(reply.choice) ? readUncertainty(reply, labels) : undefined;
    return uncertainty && { type: "choice", value: reply.choice, uncertainty };
  }
  if (checkScoreReply(given)) return undefined;
  const reply = given as ScoreReply;
  const inRange = reply.score >= 0 && reply.score <= question.levels.length - 1;
  const uncertainty = inRange ? readUncertainty(reply, Object.keys(question.levels)) : undefined;
  return uncertainty && { type: "ordinal", value: reply.score, uncertainty };
}

function readUncertainty(
  { confidence, probabilities }: ChoiceReply | ScoreReply,
  labels: string[],
): Uncertainty | undefined {
  const named = Object.keys(probabilities);
  if (named.length === 0 || !named.every((label) => labels.includes(label))) return undefined;
  return { provenance: "provider", ...(typeof confidence === "number" && { confidence }), distribution: probabilities };
}

/** Input and output tokens together, or null where the service did not say. */
export function readTokens(reply: unknown): number | null {
  if (!isObject(reply) || !isObject(reply.usage)) return null;
  const { input_tokens: input, output_tokens: output } = reply.usage;
  return typeof input === "number" && typeof output === "number" ? input + output : null;
}
