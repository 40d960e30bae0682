import type { Answer } from "../../runtime/answer.js";
import { type CallOptions, callTool } from "../../runtime/call.js";
import { type Environment, Session } from "../../runtime/session.js";
import { type Transport, transport } from "../unity-docs/sources/transport.js";
import { isToolName, type ToolInput, type ToolName, type ToolOutput, tools } from "./tools.js";

export interface ClientOptions {
  /** The folder that tools work in. Default: the working directory. */
  workspaceRoot?: string;
  /** Replaces `process.env`, HOME included. */
  env?: Environment;
  /** Replaces how docset builds resolve names and make requests. Their checks still apply. */
  docsTransport?: Transport;
}

export class Client {
  /** What this client's tools keep between calls. For hosts; not part of the stable interface. */
  readonly session: Session;

  constructor(options: ClientOptions) {
    this.session = new Session(options.workspaceRoot ?? process.cwd(), { ...(options.env ?? process.env) });
    if (options.docsTransport) this.session.provide(transport, options.docsTransport);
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
    const { default: tool } = await tools[name]!();
    return callTool(tool, args, this.session, options);
  }

  /** Cancels the calls under way, and releases databases, workers, sockets and temporary files. */
  close(): Promise<void> {
    return this.session.close();
  }
}

export function createClient(options: ClientOptions = {}): Client {
  return new Client(options);
}
