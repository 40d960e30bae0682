export { SessionClient } from "./session-client.js";
export { type PiOptions, registerTools } from "./tools.js";
