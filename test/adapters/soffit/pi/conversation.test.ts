import { expect } from "chai";
import { Conversation } from "#adapters/soffit/pi/conversation.js";

const TASK = "round the tax once";

function after(message: string, midRun = false) {
  const conversation = new Conversation();
  conversation.addMessage(TASK, false);
  return conversation.addMessage(message, midRun);
}

describe("the task of a conversation", () => {
  for (const message of [
    "go on",
    "Continue.",
    "yes please!",
    "OK, do it 👍",
    "try again",
    "2",
    "继续",
    "Продолжай",
    "",
  ]) {
    it(`stands after "${message}"`, () => expect(after(message)).to.equal(undefined));
  }

  for (const message of ["Also update the docs for invoices", "go on, but keep the API", "that failed again"]) {
    it(`grows by "${message}"`, () =>
      expect(after(message)).to.deep.equal({ task: `${message}\n${TASK}`, followUp: true }));
  }

  for (const message of ["login", "ok, now fix the login", "But fix the login instead", "修复登录"]) {
    it(`gives way to "${message}"`, () => expect(after(message)).to.deep.equal({ task: message, followUp: false }));
  }

  it("is never switched by a message that interrupts the work", () => {
    expect(after("use cents", true)).to.deep.equal({ task: `use cents\n${TASK}`, followUp: true });
    const longer = "look at the login form's password check";
    expect(after(longer, true)).to.deep.equal({ task: longer, followUp: true });
  });

  it("holds the names of attached files and skills, and not their text", () => {
    const message =
      '<skill name="review" location="/s">\nSteps\n</skill> <file name="/w/tax.ts">\nsecret\n</file> check';
    expect(after(message).task).to.equal("review tax.ts check");
  });
});
