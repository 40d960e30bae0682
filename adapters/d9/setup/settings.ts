import { join } from "node:path";
import { ceilings } from "../../../generated/ranking/ceilings.js";
import type { Configuration, Limits } from "../../../generated/ranking/types.js";
import { checkConfiguration } from "../../../generated/ranking/validators.js";
import {
  describeViolation,
  expected,
  isObject,
  malformed,
  type Violation,
} from "../../../generated/support/violation.js";
import type { Session } from "../../../runtime/session.js";
import { ToolFailure } from "../../../runtime/tool.js";
import { RankingFailure } from "../failure.js";
import { readSource } from "../local/read.js";

export const CONFIGURATION_FILE = ".ai/system1.json";
const SECTION = "consumers.fileDiscovery";

export interface ServiceSettings {
  model: string;
  apiKeyEnv: string;
  consented: boolean;
}

export interface Settings {
  /** Why no ranking may run, asked for or not. */
  refusal?: InstanceType<typeof RankingFailure>;
  /** Listings are ranked without being asked. */
  automatic: boolean;
  limits: Required<Limits>;
  include: string[];
  /** Present if the remote service is selected for an active consumer. */
  service?: ServiceSettings;
  /** The variable that holds the key, even while ranking is off. */
  keyVariable?: string | undefined;
}

/** Each limit is named after its ceiling, which is also its default. */
const DEFAULTS: Settings = { automatic: false, limits: ceilings, include: [] };

/** The workspace's configuration, read once for the session and never written. */
export function settings(session: Session): Readonly<Settings> {
  let keyVariable: string | undefined;
  try {
    const document = readDocument(join(session.workspaceRoot, CONFIGURATION_FILE));
    if (!document) return DEFAULTS;
    keyVariable = typeof document.apiKeyEnv === "string" ? document.apiKeyEnv : undefined;
    return { ...interpret(document), keyVariable };
  } catch (error) {
    if (!(error instanceof ToolFailure)) throw error;
    return { ...DEFAULTS, refusal: error, keyVariable };
  }
}

function readDocument(file: string): Record<string, unknown> | undefined {
  const source = readSource(file, ceilings.configurationFile);
  if ("reason" in source) {
    if (source.reason === "changed") return undefined;
    throw invalid(`it cannot be read as text of at most ${ceilings.configurationFile} bytes (${source.reason})`);
  }
  let document: unknown;
  try {
    document = JSON.parse(source.text);
  } catch (error) {
    // The parser's message goes on to quote the file, where someone may have pasted a key.
    throw invalid(`it is not JSON (${(error as Error).message.replace(/, (?:\.\.\.)?".*/s, "")})`);
  }
  if (!isObject(document)) throw invalid("it must hold one JSON object");
  return document;
}

function interpret(document: Record<string, unknown>): Settings {
  if (document.version === 1) {
    throw new RankingFailure("migration_required", `${CONFIGURATION_FILE} is version 1. Rewrite it as version 2.`);
  }
  refuse(checkConfiguration(document));
  const { mode, provider, model, apiKeyEnv, consumers } = document as unknown as Configuration;
  const remote = provider === "typesafe";
  if (remote && !model) refuse(expected("model", 'a name such as "jev-1.13.0"', model));
  if (remote && !apiKeyEnv) refuse(expected("apiKeyEnv", 'a name such as "TYPESAFE_API_KEY"', apiKeyEnv));
  if (mode === "off") throw off("mode");

  const section = consumers.fileDiscovery;
  if (!section) return DEFAULTS;
  if (section.mode === "off") throw off(`${SECTION}.mode`);

  const include = (section.include ?? []).map(readRoot);
  const consented = section.remoteContextApproved === true;
  if (remote && consented && include.length === 0)
    refuse(malformed(`${SECTION}.include`, "a list of what may be exported"));
  return {
    automatic: true,
    limits: { ...DEFAULTS.limits, ...section.limits },
    include,
    ...(remote && model && apiKeyEnv && { service: { model, apiKeyEnv, consented } }),
  };
}

function readRoot(given: string, index: number): string {
  const root = given.replace(/(?<=.)\/$/, "");
  if (root !== "." && /[*?\\\p{Cc}]|^[a-z]:|(?:^|\/)\.{0,2}(?:\/|$)/iu.test(root)) {
    const form = 'a plain relative path such as "src/lib", with no wildcard, backslash or dot segment, or "." for all';
    refuse(malformed(`${SECTION}.include[${index}]`, form));
  }
  return root;
}

function refuse(violation: Violation | undefined): void {
  if (violation) throw invalid(describeViolation(violation, "it"));
}

function invalid(cause: string): Error {
  return new RankingFailure(
    "invalid_config",
    `${CONFIGURATION_FILE} is invalid: ${cause}. Mend it and start a new session.`,
  );
}

function off(key: string): Error {
  return new RankingFailure("consumer_off", `Ranking is off: ${key} is "off" in ${CONFIGURATION_FILE}.`);
}
