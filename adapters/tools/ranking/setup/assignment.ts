import type { Assignment, Identity } from "../../../../generated/ranking/types.js";
import type { Environment } from "../../../../runtime/system/session.js";

const PREFIX = "AF_D9_";
const DEFAULT_KEY_VARIABLE = "TYPESAFE_API_KEY";

const IDENTITY_VARIABLES: Record<keyof Identity, string> = {
  capability: "AF_D9_CAPABILITY",
  sessionId: "AF_D9_SESSION_ID",
  taskId: "AF_D9_TASK_ID",
  ownerId: "AF_D9_OWNER_ID",
  attemptId: "AF_D9_ATTEMPT_ID",
  queryHash: "AF_D9_QUERY_HASH",
};

/** Whether this process was started with a lease, and so ranks through its parent. */
export function isChild(env: Environment): boolean {
  return env.AF_D9_REGISTERED === "1";
}

/** `env` without the key and without any assignment that it inherited, and with `assignment` if there is one. */
export function childEnvironment(
  env: Environment,
  keyVariable: string | undefined,
  assignment: Assignment | undefined,
): Record<string, string> {
  // Windows ignores the case of these names.
  const keys = [DEFAULT_KEY_VARIABLE, keyVariable?.toUpperCase()];
  const isPrivate = (name: string): boolean => keys.includes(name) || name.startsWith(PREFIX);
  const kept = Object.entries(env).filter(([name, value]) => value !== undefined && !isPrivate(name.toUpperCase()));
  return { ...(Object.fromEntries(kept) as Record<string, string>), ...(assignment && variablesOf(assignment)) };
}

function variablesOf({ identity, endpoint, root, readRoots, timeoutMs }: Assignment): Record<string, string> {
  const identifying = Object.entries(IDENTITY_VARIABLES).map(([field, name]) => [
    name,
    identity[field as keyof Identity],
  ]);
  return {
    AF_D9_REGISTERED: "1",
    AF_D9_ENDPOINT: endpoint,
    AF_D9_ROOT: root,
    AF_D9_READ_ROOTS: JSON.stringify(readRoots),
    AF_D9_TIMEOUT_MS: String(timeoutMs),
    ...Object.fromEntries(identifying),
  };
}

/** The identity that a child was given. The broker judges it. */
export function identityOf(env: Environment): Identity {
  return Object.fromEntries(
    Object.entries(IDENTITY_VARIABLES).map(([field, name]) => [field, env[name]]),
  ) as unknown as Identity;
}
