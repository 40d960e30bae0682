import { ceilings } from "../../../../generated/ranking/ceilings.js";
import type { Configuration, ConfigurationError, Limits } from "../../../../generated/ranking/types.js";
import { checkConfiguration } from "../../../../generated/ranking/validators.js";
import {
  describeViolation,
  expected,
  isObject,
  malformed,
  type Rule,
  type Violation,
} from "../../../../generated/support/violation.js";
import type { Session } from "../../../../runtime/system/session.js";
import { ToolFailure } from "../../../../runtime/call/tool.js";
import { RankingFailure } from "../failure.js";
import { readText } from "../../../workspace/read-text.js";
import { CONFIGURATION_FILE, configurationFile } from "./configuration-file.js";

const SECTION = "consumers.fileDiscovery";
const FAULTS: Partial<Record<Rule, ConfigurationError["code"]>> = {
  "unknown-field": "unknown_key",
  missing: "missing_key",
};

/** The configuration cannot be used. `fault` tells a program what the message tells a person. */
export class ConfigurationFailure extends RankingFailure {
  readonly fault: ConfigurationError;

  constructor(fault: ConfigurationError, cause: string) {
    const code = fault.code === "migration_required" ? fault.code : "invalid_config";
    super(code, `${CONFIGURATION_FILE} is invalid: ${cause}. Mend it and start a new session.`);
    this.fault = fault;
  }
}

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
    const { path } = session.use(configurationFile);
    const document = path && readDocument(path);
    if (!document) return DEFAULTS;
    keyVariable = typeof document.apiKeyEnv === "string" ? document.apiKeyEnv : undefined;
    return { ...interpret(document), keyVariable };
  } catch (error) {
    if (!(error instanceof ToolFailure)) throw error;
    return { ...DEFAULTS, refusal: error, keyVariable };
  }
}

function readDocument(file: string): Record<string, unknown> | undefined {
  const source = readText(file, ceilings.configurationFile);
  if ("reason" in source) {
    if (source.reason === "changed") return undefined;
    const cause = `it cannot be read as text of at most ${ceilings.configurationFile} bytes (${source.reason})`;
    throw new ConfigurationFailure({ path: "", code: "unreadable" }, cause);
  }
  let document: unknown;
  try {
    document = JSON.parse(source.text);
  } catch (error) {
    // The parser's message goes on to quote the file, where someone may have pasted a key.
    const complaint = (error as Error).message.replace(/, (?:\.\.\.)?".*/s, "");
    throw new ConfigurationFailure({ path: "", code: "not_json" }, `it is not JSON (${complaint})`);
  }
  if (!isObject(document)) throw invalid(malformed("", "one JSON object"));
  return document;
}

function interpret(document: Record<string, unknown>): Settings {
  if (document.version === 1) {
    throw new ConfigurationFailure({ path: "version", code: "migration_required" }, "it is version 1, and must be 2");
  }
  const violation = checkConfiguration(document);
  if (violation) throw invalid(violation);
  const { mode, provider, model, apiKeyEnv, consumers } = document as unknown as Configuration;
  const remote = provider === "typesafe";
  if (remote && !model) throw invalid(expected("model", 'a name such as "jev-1.13.0"', model));
  if (remote && !apiKeyEnv) throw invalid(expected("apiKeyEnv", 'a name such as "TYPESAFE_API_KEY"', apiKeyEnv));
  if (mode === "off") throw off("mode");

  const section = consumers.fileDiscovery;
  if (!section) return DEFAULTS;
  if (section.mode === "off") throw off(`${SECTION}.mode`);

  const include = (section.include ?? []).map(readRoot);
  const consented = section.remoteContextApproved === true;
  if (remote && consented && include.length === 0) {
    throw invalid(expected(`${SECTION}.include`, "a list of what may be exported", section.include));
  }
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
    throw invalid(malformed(`${SECTION}.include[${index}]`, form));
  }
  return root;
}

function invalid(violation: Violation): Error {
  const fault = { path: violation.path, code: FAULTS[violation.rule] ?? "invalid_value" };
  return new ConfigurationFailure(fault, describeViolation(violation, "it"));
}

function off(key: string): Error {
  return new RankingFailure("consumer_off", `Ranking is off: ${key} is "off" in ${CONFIGURATION_FILE}.`);
}
