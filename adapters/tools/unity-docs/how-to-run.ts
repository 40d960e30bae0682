import { callerName } from "../../../runtime/call/caller-names.js";

/** A tool for a remedy to name. A model is told the command too, which it may pass on to its user. */
export function howToRun(tool: string, command: string): string {
  return callerName(tool) === tool ? `${tool} or \`${command}\`` : `\`${command}\``;
}
