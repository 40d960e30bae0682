import type { LeaseTerms } from "../../generated/ranking/types.js";
import type { Answer } from "../../runtime/answer.js";
import { type CallOptions, callTool } from "../../runtime/call.js";
import { type Environment, Session } from "../../runtime/session.js";
import type { ChildLease } from "../d9/broker/delegate.js";
import { sessionName } from "../d9/session-name.js";
import { currentTask } from "../d9/task.js";
import { type Transport, transport } from "../unity-docs/sources/transport.js";
import { type FilterProvider, filterProviders } from "./filter-providers.js";
import { isToolName, type ToolInput, type ToolName, type ToolOutput, tools } from "./tools.js";

export interface ClientOptions {
  /** The folder that tools work in. Default: the working directory. */
  workspaceRoot?: string;
  /** Replaces `process.env`, HOME included. */
  env?: Environment;
  /** Filters for `discover_candidate_files`, beside the built-in one for Unity. */
  filterProviders?: readonly FilterProvider[];
  /** Replaces how docset builds resolve names and make requests. Their checks still apply. */
  docsTransport?: Transport;
  /** Clients with the same id and workspace share one budget of remote calls, even across a crash. */
  sessionId?: string;
}

export class Client {
  /** What this client's tools keep between calls. For hosts; not part of the stable interface. */
  readonly session: Session;

  constructor(options: ClientOptions) {
    this.session = new Session(options.workspaceRoot ?? process.cwd(), { ...(options.env ?? process.env) });
    if (options.filterProviders) this.session.provide(filterProviders, options.filterProviders);
    if (options.docsTransport) this.session.provide(transport, options.docsTransport);
    this.session.provide(sessionName, { id: options.sessionId });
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
    const { leaseChild } = await import("../d9/broker/delegate.js");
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
