export type * from "../../generated/types.js";
export type { Answer } from "../../runtime/answer.js";
export type { CallOptions } from "../../runtime/call.js";
export type { Progress } from "../../runtime/tool.js";
export type { Transport, TransportResponse } from "../unity-docs/sources/transport.js";
export { allRows } from "../d9/all-rows.js";
export type { ChildLease } from "../d9/broker/delegate.js";
export { type Client, type ClientOptions, createClient } from "./client.js";
export type { ToolInput, ToolName, ToolOutput } from "./tools.js";
