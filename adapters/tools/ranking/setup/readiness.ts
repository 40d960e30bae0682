import type { Finding, Findings } from "../../../../generated/doctor/types.js";
import type { Session } from "../../../../runtime/system/session.js";
import { chooseEvaluator, keyOf } from "./activation.js";
import { isApproved } from "./approval.js";
import { isChild } from "./assignment.js";
import { hostOf } from "./endpoint.js";
import { CONFIGURATION_FILE } from "./configuration-file.js";
import { type ServiceSettings, settings } from "./settings.js";

type ExportFindings = Pick<Findings, "provider" | "consent" | "approval">;

const LOCAL_CONFIGURATION = {
  version: 2,
  mode: "auto",
  provider: "local",
  consumers: { fileDiscovery: { mode: "active" } },
};
const UNNEEDED: Finding = { state: "absent", detail: "Needed only for the remote service." };

/** Each condition of ranking on its own. Reads files, writes none, and calls no service. */
export function rankingReadiness(session: Session): ExportFindings & Pick<Findings, "selection" | "activation"> {
  const { service } = session.use(settings);
  return {
    selection: selection(session),
    ...(service ? exportFindings(service, session) : { provider: UNNEEDED, consent: UNNEEDED, approval: UNNEEDED }),
    activation: activation(session),
  };
}

function selection(session: Session): Finding {
  const { refusal, service } = session.use(settings);
  if (refusal) return { state: refusal.code === "consumer_off" ? "absent" : "broken", detail: refusal.message };
  return {
    state: "ready",
    detail: service ? `System 1, model ${service.model}` : "The local evaluator; nothing is exported.",
  };
}

function exportFindings(service: ServiceSettings, session: Session): ExportFindings {
  const roots = session.use(settings).include.join(", ");
  return {
    provider: provider(service, session),
    consent: service.consented
      ? { state: "ready", detail: `The configuration allows the export of ${roots}` }
      : {
          state: "absent",
          detail: "The configuration allows no export.",
          remedy: `Set remoteContextApproved and include under consumers.fileDiscovery in ${CONFIGURATION_FILE}.`,
        },
    approval: isApproved(session)
      ? { state: "ready", detail: "You approved it; `soffit approve --revoke` takes that back." }
      : { state: "absent", detail: "You have not approved this export.", remedy: "Run `soffit approve`." },
  };
}

function provider(service: ServiceSettings, session: Session): Finding {
  const { apiKeyEnv } = service;
  const host = hostOf(session.env);
  if (!host) return { state: "broken", detail: "TYPESAFE_BASE_URL is no HTTP address.", remedy: "Mend or unset it." };
  if (keyOf(service, session)) return { state: "ready", detail: `${apiKeyEnv} is set; ${host} was not called.` };
  const remedy = `Put the key, and nothing else, in the environment variable ${apiKeyEnv}.`;
  return { state: "absent", detail: `${apiKeyEnv} holds no usable key.`, remedy };
}

function activation(session: Session): Finding {
  if (isChild(session.env)) return { state: "ready", detail: "This is a child agent: its parent ranks for it." };
  const { automatic, refusal } = session.use(settings);
  if (refusal) {
    return { state: "absent", detail: "Nothing is ranked.", remedy: `See selection, and edit ${CONFIGURATION_FILE}.` };
  }
  if (!automatic) {
    const remedy = `To have Pi's listings ranked too, put ${JSON.stringify(LOCAL_CONFIGURATION)} in ${CONFIGURATION_FILE}.`;
    return { state: "absent", detail: "Files are ranked only on request.", remedy };
  }
  const { service, missing } = chooseEvaluator(session);
  const how = service ? "by System 1" : `locally${missing ? `, for want of: ${missing.join(", ")}` : ""}`;
  return { state: "ready", detail: `Listings are ranked ${how}.` };
}
