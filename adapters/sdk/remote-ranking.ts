export { chooseEvaluator } from "../d9/setup/activation.js";
export {
  approvalFile,
  approvalWanted,
  describeExport,
  recordApproval,
  withdrawApproval,
} from "../d9/setup/approval.js";
export { diagnostics } from "../d9/diagnostics.js";
export { settings } from "../d9/setup/settings.js";
export { startingContext } from "../d9/broker/context.js";
