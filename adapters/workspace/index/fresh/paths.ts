// Paths here are relative to the workspace, whose root is "".

export function childOf(folder: string, name: string): string {
  return folder === "" ? name : `${folder}/${name}`;
}

export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function isBelowAny(folders: ReadonlySet<string>, path: string): boolean {
  return path !== "" && (folders.has(parentOf(path)) || isBelowAny(folders, parentOf(path)));
}
