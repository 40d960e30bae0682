import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { Client } from "../client.js";
import type { SessionClient } from "../../hosts/pi/session-client.js";

const ACTIONS = ["on", "show", "clear"];

/** `/d9`. It answers with notices, which Pi neither stores nor shows to the model. */
export function registerD9Command(pi: ExtensionAPI, client: SessionClient<Client>): void {
  pi.registerCommand("d9", {
    description: "Counts and timings of file ranking: on, show or clear",
    getArgumentCompletions: (typed) =>
      ACTIONS.filter((action) => action.startsWith(typed)).map((value) => ({ value, label: value })),
    async handler(args, ctx) {
      const { diagnostics } = await import("../../tools/ranking/diagnostics.js");
      const capture = client.get(ctx).session.use(diagnostics);
      switch (args.trim().toLowerCase() || "show") {
        case "on":
          capture.start();
          return ctx.ui.notify("Rankings are now recorded, in memory only. `/d9 show` lists them.");
        case "show":
          if (!capture.on) return ctx.ui.notify("Rankings are not being recorded. `/d9 on` starts that.");
          return ctx.ui.notify(capture.lines.join("\n") || "No ranking since `/d9 on`.");
        case "clear":
          capture.clear();
          return ctx.ui.notify("The record is cleared, and recording is off.");
        default:
          return ctx.ui.notify(`Use /d9 ${ACTIONS.join(", /d9 ")}.`, "warning");
      }
    },
  });
}
