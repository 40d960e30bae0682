import { Deadline } from "../../../runtime/system/deadline.js";

/** What the user is working on, for tools that serve it unless a call names another task. */
class CurrentTask {
  text: string | undefined;
  /** Changes with the task, but not with its wording. */
  id = 0;
  /** The files last ranked for it, which a child without a scope starts from. */
  rankedPaths: string[] = [];
  #life = new Deadline(undefined);

  /** Fires when another task takes its place. */
  get signal(): AbortSignal {
    return this.#life.signal;
  }

  /** Switches to another task, which cancels the work on this one. */
  begin(text: string): void {
    // Work that began before any task was known is not work on an old one.
    if (this.text !== undefined) {
      this.#life.cancel();
      this.#life = new Deadline(undefined);
      this.id++;
      this.rankedPaths = [];
    }
    this.revise(text);
  }

  /** Rewords the task. Work under way keeps the words that it started with. */
  revise(text: string): void {
    this.text = text;
  }
}

export const currentTask = (): CurrentTask => new CurrentTask();
