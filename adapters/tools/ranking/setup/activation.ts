import type { Prerequisite } from "../../../../generated/ranking/types.js";
import type { Session } from "../../../../runtime/system/session.js";
import { isApproved } from "./approval.js";
import { isChild } from "./assignment.js";
import { CONFIGURATION_FILE } from "./configuration-file.js";
import { type ServiceSettings, settings } from "./settings.js";

/** Whether listings are ranked without being asked. A child follows its parent, whatever the file says by now. */
export function hooksAreOn(session: Session): boolean {
  return isChild(session.env) || session.use(settings).automatic;
}

/** The key in the configured variable, if it could be sent as a header. */
export function keyOf(service: ServiceSettings, session: Session): string | undefined {
  const key = session.env[service.apiKeyEnv];
  return typeof key === "string" ? /^\s*([!-~]+)\s*$/.exec(key)?.[1] : undefined;
}

/** The service, if files may go to it now; else what is missing, if the configuration selects it at all. */
export function chooseEvaluator(session: Session): { service?: ServiceSettings; missing?: Prerequisite[] } {
  const { service } = session.use(settings);
  if (!service) return {};
  const missing: Prerequisite[] = [];
  if (!service.consented) missing.push("consent");
  if (!keyOf(service, session)) missing.push("key");
  if (!isApproved(session)) missing.push("approval");
  return missing.length > 0 ? { missing } : { service };
}

export function remedyFor(missing: Prerequisite, session: Session): string {
  switch (missing) {
    case "consent":
      return `Consent is missing: the user may set remoteContextApproved in ${CONFIGURATION_FILE}.`;
    case "key":
      return `The key is missing: the user may set ${session.use(settings).service?.apiKeyEnv}; an MCP client passes it on only if the server's "env" names it.`;
    case "approval":
      return 'Approval is missing: the user may run `soffit approve`; an MCP server needs the same XDG_CONFIG_HOME in its "env".';
  }
}
