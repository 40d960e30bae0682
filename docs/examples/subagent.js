// A Pi extension that hands a task to a child Pi, whose files are ranked through this session.
// Run it beside Soffit: pi --extension docs/examples/subagent.js
import { execFile } from "node:child_process";
import { promisify } from "node:util";

export default function subagent(pi) {
  pi.registerTool({
    name: "subagent",
    label: "Subagent",
    description: "Have another agent research a task in this workspace, and get its answer.",
    parameters: { type: "object", properties: { task: { type: "string" } }, required: ["task"] },

    async execute(_toolCallId, { task }, signal, _onUpdate, ctx) {
      let pending;
      pi.events.emit("soffit:lease", { ctx, terms: { task }, reply: (lease) => (pending = lease) });
      if (!pending) throw new Error("Soffit's extension is not loaded.");
      const { env, revoke } = await pending;

      const model = `${ctx.model.provider}/${ctx.model.id}`;
      const args = [process.argv[1], "--print", "--no-session", "--model", model, "--tools", "read,find,ls,grep"];
      try {
        const child = promisify(execFile)(process.execPath, args, { cwd: ctx.cwd, env, signal });
        child.child.stdin.end(task);
        return { content: [{ type: "text", text: (await child).stdout }], details: {} };
      } finally {
        await revoke();
      }
    },
  });
}
