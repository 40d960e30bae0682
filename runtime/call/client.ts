import type { OperationTypes, Output, ToolListing } from "../../generated/support/operation.js";
import { Session, type SessionOptions } from "../system/session.js";
import type { Answer } from "./answer.js";
import { type CallOptions, callTool } from "./call.js";
import type { Tool } from "./tool.js";

/** A tool that can be listed at once, and whose code is loaded by its first call. */
export interface LazyTool {
  name: string;
  listing: ToolListing;
  load(): Promise<{ default: Tool<OperationTypes> }>;
}

export type ToolList = readonly LazyTool[];

/** Calls a list of tools in one session. `Tools` holds the types of each, by its name. */
export class ToolClient<Tools extends Record<keyof Tools, OperationTypes> = Record<string, OperationTypes>> {
  /** What this client's tools keep between calls. For hosts; not part of the stable interface. */
  readonly session: Session;
  readonly #tools: ToolList;

  constructor(tools: ToolList, { workspaceRoot = ".", env = process.env, ...options }: SessionOptions = {}) {
    this.#tools = tools;
    this.session = new Session(workspaceRoot, { ...env }, options);
  }

  /** Resolves to the tool's DTO, for every failure too: check `ok`. */
  async call<Name extends keyof Tools & string>(
    name: Name,
    args: Tools[Name]["input"],
    options?: CallOptions,
  ): Promise<Output<Tools[Name]>> {
    return (await this.answer(name, args, options)).dto;
  }

  /** Like `call`, with the text report beside the DTO. */
  async answer<Name extends keyof Tools & string>(
    name: Name,
    args: Tools[Name]["input"],
    options?: CallOptions,
  ): Promise<Answer<Output<Tools[Name]>>> {
    const tool = this.#tools.find((candidate) => candidate.name === name);
    if (!tool)
      throw new TypeError(`No tool "${name}". The tools are ${this.#tools.map((one) => one.name).join(", ")}.`);
    return callTool((await tool.load()).default, args, this.session, options);
  }

  /** Cancels the calls under way, and releases databases, workers, sockets and temporary files. */
  close(): Promise<void> {
    return this.session.close();
  }
}
