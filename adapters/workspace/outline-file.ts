import { ceilings } from "../../generated/outline/ceilings.js";
import { systemPath } from "../../runtime/system/path-list.js";
import { canOutline, type Outline, outlineOf } from "./outline/outline.js";
import { readText } from "./read-text.js";

/** The outline of a workspace file as it is now, if it has one. */
export function outlineFile(workspace: string, path: string): Outline | undefined {
  const file = canOutline(path) ? readText(systemPath(workspace, path), ceilings.text) : undefined;
  return file && "text" in file ? outlineOf(path, file.text) : undefined;
}
