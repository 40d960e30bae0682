export { chooseEvaluator } from "../d9/activation.js";
export { approvalFile, approvalWanted, describeExport, recordApproval, withdrawApproval } from "../d9/approval.js";
export { diagnostics } from "../d9/diagnostics.js";
export { settings } from "../d9/settings.js";
export { startingContext } from "../d9/broker/context.js";
