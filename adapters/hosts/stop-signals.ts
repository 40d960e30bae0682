/** Ctrl-C, a polite kill, and a terminal that was closed. A host cleans up after each. */
export const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
