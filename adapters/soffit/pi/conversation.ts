export interface TaskChange {
  task: string;
  /** The work goes on under new words, so running rankings and child agents are left alone. */
  followUp: boolean;
}

/** Words that urge, agree, thank or refer back, and so say nothing about any file. */
const FILLER_WORDS = new Set(
  `a again agreed ahead all alright along an and approved are can carry cont continue cool could do doing done finish fine
  fix for go going good got great i is it job just k keep left let lgtm looks make more next nice no now of off ok okay on
  one perfect please pls proceed re rest resume retry right s so sounds step still sure thank thanks that the them then
  these this those thx to try u up way we well were what where with work working works would y yeah yep yes you your
  continua continuer continuez continúa sigue sí oui ja weiter weitermachen bitte danke да давай дальше ок продолжай
  продолжить спасибо 继续 请继续 继续吧 好 好的 是的 谢谢 はい 続けて 続けてください 계속 네`.split(/\s+/),
);
const WORD = /\p{L}[\p{L}\p{M}\p{N}_]*/gu;
const ADDS_TO_TASK =
  /^\W*(?:(?:yes|ok|okay|please)\W+)*(?:also|and|but|plus|go on|carry on|keep going|continue|proceed)\b/i;
const REFERS_BACK = /\b(?:it|that|them|those|there|too|again)\b/i;
const CHANGES_TASK = /\b(?:instead|forget|never mind|new task)\b/i;
/** A message with more content words than this can stand alone. */
const REMARK_WORDS = 2;

/** Follows the user's messages to tell what the task is. "Go on" leaves it, and "also the tests" adds to it. */
export class Conversation {
  #task: string | undefined;

  /** `midRun` is for a message that interrupts the agent's work. Returns nothing if the task is unchanged. */
  addMessage(message: string, midRun: boolean): TaskChange | undefined {
    const text = withoutAttachments(message).trim();
    const contentWords = (text.toLowerCase().match(WORD) ?? []).filter((word) => !FILLER_WORDS.has(word)).length;
    if (contentWords === 0) return undefined;

    const isRemark = contentWords <= REMARK_WORDS && (midRun || REFERS_BACK.test(text));
    const adds = this.#task !== undefined && !CHANGES_TASK.test(text) && (isRemark || ADDS_TO_TASK.test(text));
    // The newest words come first, since it is the end of a long task that is cut.
    this.#task = adds ? `${text}\n${this.#task}` : text;
    return { task: this.#task, followUp: adds || midRun };
  }
}

/** Pi puts attached files and skills into the message. Their names belong to the task; their text does not. */
function withoutAttachments(message: string): string {
  return message.replace(/<(file|skill) name="(?:[^"\n]*[/\\])?([^"\n/\\]*)"[^>\n]*>[^]*?(?:<\/\1>|$)/g, "$2");
}
