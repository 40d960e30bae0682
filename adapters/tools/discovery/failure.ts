import type { ErrorCode } from "../../../generated/discovery/types.js";
import { ToolFailure } from "../../../runtime/call/tool.js";

export const DiscoveryFailure = ToolFailure<ErrorCode>;
