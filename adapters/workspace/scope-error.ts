/** A request that names no usable scope. Each tool reports it under a code of its own; the message has the remedy. */
export class ScopeError extends Error {
  readonly fault: "root" | "glob";

  constructor(fault: ScopeError["fault"], message: string) {
    super(message);
    this.fault = fault;
  }
}
