export type { Answer } from "../../runtime/call/answer.js";
export type { CallOptions } from "../../runtime/call/call.js";
export { createToolClient, type LazyTool, type ToolClient, type ToolList } from "../../runtime/call/client.js";
export { type CallContext, defineTool, type Progress, type Tool, ToolFailure } from "../../runtime/call/tool.js";
export type { Session, SessionOptions } from "../../runtime/system/session.js";
