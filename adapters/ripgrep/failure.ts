import type { ErrorCode } from "../../generated/discovery/types.js";
import { ToolFailure } from "../../runtime/tool.js";

export const DiscoveryFailure = ToolFailure<ErrorCode>;
