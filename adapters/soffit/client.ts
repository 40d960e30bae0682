import type { Tools } from "../../generated/catalog.js";
import type { LeaseTerms } from "../../generated/ranking/types.js";
import { ToolClient } from "../../runtime/call/client.js";
import type { SessionOptions } from "../../runtime/system/session.js";
import { currentTask } from "../tools/ranking/current-task.js";
import type { ChildLease } from "../tools/ranking/broker/delegate.js";
import type { BudgetOptions } from "../tools/ranking/remote/budget.js";
import type { PagingOptions } from "../tools/ranking/result/pages.js";
import type { FilterOptions } from "../workspace/filters/provider.js";
import type { IndexOptions } from "../workspace/index/protocol.js";
import type { TransportOptions } from "../tools/unity-docs/sources/transport.js";
import { tools } from "./tools.js";

export interface ClientOptions
  extends SessionOptions,
    FilterOptions,
    IndexOptions,
    TransportOptions,
    BudgetOptions,
    PagingOptions {}

export class Client extends ToolClient<Tools> {
  /** Sets what files are ranked for. A new task ends the old one's rankings and leases; a follow-up does not. */
  setTask(task: string, { followUp = false } = {}): void {
    this.session.use(currentTask)[followUp ? "revise" : "begin"](task);
  }

  /** The environment for one run of a child agent, whose files are then ranked through this client. */
  async leaseChild(terms: LeaseTerms = {}): Promise<ChildLease> {
    const { leaseChild } = await import("../tools/ranking/broker/delegate.js");
    return leaseChild(terms, this.session);
  }
}

export function createClient(options: ClientOptions = {}): Client {
  return new Client(tools, options);
}
