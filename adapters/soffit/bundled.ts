import { operations } from "../../generated/operations.js";
import type { Operation, OperationTypes } from "../../generated/support/operation.js";
import { defineTool, type Tool, ToolFailure } from "../../runtime/call/tool.js";

const REMEDY =
  'Soffit cannot run from inside a bundle, since it loads threads and WebAssembly from its own folder. Mark "soffit" as external (--external:soffit for esbuild), and install it beside the bundle.';

/** Stands in for a tool in a program that was bundled with this package inside it. */
export function refusingTool(name: keyof typeof operations): Tool<OperationTypes> {
  const operation = operations[name] as Operation<OperationTypes>;
  return defineTool(operation, {
    run: () => Promise.reject(new ToolFailure(operation.failureCodes.unexpected, REMEDY)),
    report: () => REMEDY,
  });
}
