import type { LeaseTerms } from "../../generated/ranking/types.js";
import type { Answer } from "../../runtime/call/answer.js";
import { type CallOptions, callTool } from "../../runtime/call/call.js";
import { type Environment, Session } from "../../runtime/system/session.js";
import { currentTask } from "../tools/ranking/current-task.js";
import type { ChildLease } from "../tools/ranking/broker/delegate.js";
import type { BudgetOptions } from "../tools/ranking/remote/budget.js";
import type { PagingOptions } from "../tools/ranking/result/pages.js";
import type { FilterOptions } from "../tools/discovery/filters/provider.js";
import type { TransportOptions } from "../tools/unity-docs/sources/transport.js";
import { isToolName, type ToolInput, type ToolName, type ToolOutput, tools } from "./tools.js";

export interface ClientOptions extends FilterOptions, TransportOptions, BudgetOptions, PagingOptions {
  /** The folder that tools work in. Default: the working directory. */
  workspaceRoot?: string;
  /** Replaces `process.env`, HOME included. */
  env?: Environment;
}

export class Client {
  /** What this client's tools keep between calls. For hosts; not part of the stable interface. */
  readonly session: Session;

  constructor({ workspaceRoot = ".", env = process.env, ...options }: ClientOptions) {
    this.session = new Session(workspaceRoot, { ...env }, options);
  }

  /** Resolves to the tool's DTO, for every failure too: check `ok`. */
  async call<Name extends ToolName>(
    name: Name,
    args: ToolInput<Name>,
    options?: CallOptions,
  ): Promise<ToolOutput<Name>> {
    return (await this.answer(name, args, options)).dto;
  }

  /** Like `call`, with the text report beside the DTO. */
  async answer<Name extends ToolName>(
    name: Name,
    args: ToolInput<Name>,
    options?: CallOptions,
  ): Promise<Answer<ToolOutput<Name>>> {
    if (!isToolName(name)) throw new TypeError(`No tool "${name}". The tools are ${Object.keys(tools).join(", ")}.`);
    const { default: tool } = await tools[name]();
    return callTool(tool, args, this.session, options);
  }

  /** Sets what files are ranked for. A new task ends the old one's rankings and leases; a follow-up does not. */
  setTask(task: string, { followUp = false } = {}): void {
    this.session.use(currentTask)[followUp ? "revise" : "begin"](task);
  }

  /** The environment for one run of a child agent, whose files are then ranked through this client. */
  async leaseChild(terms: LeaseTerms = {}): Promise<ChildLease> {
    const { leaseChild } = await import("../tools/ranking/broker/delegate.js");
    return leaseChild(terms, this.session);
  }

  /** Cancels the calls under way, and releases databases, workers, sockets and temporary files. */
  close(): Promise<void> {
    return this.session.close();
  }
}

export function createClient(options: ClientOptions = {}): Client {
  return new Client(options);
}
