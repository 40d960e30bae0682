import { ceilings } from "../../generated/ranking/ceilings.js";
import { clipText } from "../../generated/support/cuts.js";
import { Deadline } from "../../runtime/deadline.js";

/** What the user is working on. Files are ranked for it unless a call names another task. */
class CurrentTask {
  text: string | undefined;
  /** The files last ranked for it, which a child without a scope starts from. */
  candidates: string[] = [];
  id = 0;
  #life = new Deadline(undefined);

  /** Fires when another task takes its place. */
  get signal(): AbortSignal {
    return this.#life.signal;
  }

  /** Switches to another task, which cancels the rankings and revokes the leases of this one. */
  begin(text: string): void {
    // Work that began before any task was known is not work on an old one.
    if (this.text !== undefined) {
      this.#life.cancel();
      this.#life = new Deadline(undefined);
      this.id++;
    }
    this.candidates = [];
    this.revise(text);
  }

  /** Rewords the task. Running children keep the words that they started with. */
  revise(text: string): void {
    this.text = clipText(text, ceilings.task);
  }
}

export const currentTask = (): CurrentTask => new CurrentTask();
