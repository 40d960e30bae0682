import type { OperationTypes, Output, ToolListing } from "../../generated/support/operation.js";
import { Session, type SessionOptions } from "../system/session.js";
import type { Answer } from "./answer.js";
import { type CallOptions, callTool } from "./call.js";
import type { Tool } from "./tool.js";

/** A tool that can be listed at once, and whose code is loaded by its first call. */
export interface LazyTool {
  name: string;
  listing: ToolListing;
  load(): Promise<Tool<OperationTypes>>;
}

export type ToolList = readonly (Tool<OperationTypes> | LazyTool)[];

/** The types of each tool, by its name. */
type ByName<Types extends OperationTypes> = { [Name in Types["name"]]: Extract<Types, { name: Name }> };

type TypesOf<Each> = Each extends Tool<infer Types> ? Types : never;

/** Every tool of a list in the one form that clients and hosts use. Throws if two have one name. */
export function asLazyTools(tools: ToolList): LazyTool[] {
  const all = tools.map((tool) =>
    "load" in tool ? tool : { name: tool.operation.name, listing: tool.operation.listing, load: async () => tool },
  );
  const repeated = all.find(({ name }, index) => all.findIndex((other) => other.name === name) < index);
  if (repeated) throw new TypeError(`Two tools are named "${repeated.name}". Rename one, or leave it out.`);
  return all;
}

/** Calls a list of tools in one session. `Tools` holds the types of each, by its name. */
export class ToolClient<Tools extends Record<keyof Tools, OperationTypes> = Record<string, OperationTypes>> {
  /** What this client's tools keep between calls. For hosts; not part of the stable interface. */
  readonly session: Session;
  readonly #tools: LazyTool[];
  readonly #loaded = new Map<string, Tool<OperationTypes>>();
  #hasBeenCalled = false;

  constructor(tools: ToolList, { workspaceRoot = ".", env = process.env, ...options }: SessionOptions = {}) {
    this.#tools = asLazyTools(tools);
    this.session = new Session(workspaceRoot, { ...env }, options);
  }

  get hasBeenCalled(): boolean {
    return this.#hasBeenCalled;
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
    this.#hasBeenCalled = true;
    return callTool(this.#loaded.get(name) ?? (await this.#load(name)), args, this.session, options);
  }

  /** Loads a tool's code and warms it up ahead of its first call. If that fails, the call will too, and say why. */
  async preload(name: string): Promise<void> {
    if (this.#loaded.has(name)) return;
    await this.#load(name)
      .then((tool) => tool.warmUp?.())
      .catch(() => {});
  }

  /** Cancels the calls under way, and releases databases, workers, sockets and temporary files. */
  close(): Promise<void> {
    return this.session.close();
  }

  async #load(name: string): Promise<Tool<OperationTypes>> {
    const tool = await this.#tools.find((candidate) => candidate.name === name)?.load();
    if (!tool)
      throw new TypeError(`No tool "${name}". The tools are ${this.#tools.map((one) => one.name).join(", ")}.`);
    // `import()` resolves its path anew each time, which takes as long as a small call.
    this.#loaded.set(name, tool);
    return tool;
  }
}

/** A client whose `call` is typed by the names of `tools`. */
export function createToolClient<const List extends readonly Tool<OperationTypes>[]>(
  tools: List,
  options?: SessionOptions,
): ToolClient<ByName<TypesOf<List[number]>>> {
  return new ToolClient(tools, options);
}
