import { InvalidArgumentError, Option } from "commander";
import { isFolder } from "../../../runtime/system/paths.js";

/** For an option that may be repeated. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function wholeNumber(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError("Give a whole number.");
  return Number(value);
}

export function workspaceOption(): Option {
  const description = "the folder to work in (default: the working directory)";
  return new Option("-C, --workspace <dir>", description).argParser((folder) => {
    if (!isFolder(folder)) throw new InvalidArgumentError("Give a folder that exists.");
    return folder;
  });
}
