import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Root } from "@modelcontextprotocol/server";
import { ToolClient, type ToolList } from "../../../runtime/call/client.js";
import { isFolder, isInside } from "../../../runtime/system/paths.js";
import type { SessionOptions } from "../../../runtime/system/session.js";

/** Keeps a tool client on the folder that the options name, or else on the MCP client's root. */
export class RootedClient {
  readonly #tools: ToolList;
  readonly #options: SessionOptions;
  #root: string | undefined;
  #client: ToolClient;
  #earlierClosed: Promise<unknown> = Promise.resolve();

  constructor(tools: ToolList, options: SessionOptions) {
    this.#tools = tools;
    this.#options = options;
    this.#client = new ToolClient(tools, options);
  }

  get current(): ToolClient {
    return this.#client;
  }

  get followsRoots(): boolean {
    return this.#options.workspaceRoot === undefined;
  }

  /** Moves to the best of `roots`, and cancels the calls in the folder that it leaves. */
  follow(roots: readonly Root[]): void {
    const root = chooseRoot(roots);
    if (!root && roots.length > 0)
      console.error("No root of the client is a folder here, so the workspace is the working directory.");
    if (root === this.#root || this.#client.session.closed) return;
    this.#root = root;
    this.#earlierClosed = Promise.allSettled([this.#earlierClosed, this.#client.close()]);
    this.#client = new ToolClient(this.#tools, { ...this.#options, workspaceRoot: root });
  }

  async close(): Promise<void> {
    await Promise.all([this.#earlierClosed, this.#client.close()]);
  }
}

/** Of the roots that are folders on this machine, the one that the server was started in, or else the first. */
function chooseRoot(roots: readonly Root[]): string | undefined {
  const folders = roots.flatMap(({ uri }) => pathOf(uri) ?? []).filter(isFolder);
  return folders.find(holdsWorkingDirectory) ?? folders[0];
}

function holdsWorkingDirectory(folder: string): boolean {
  try {
    return isInside(realpathSync(folder), process.cwd());
  } catch {
    return false; // The working directory was deleted.
  }
}

function pathOf(uri: string): string | undefined {
  try {
    return resolve(fileURLToPath(uri));
  } catch {
    return undefined; // Another scheme, or another machine's file.
  }
}
