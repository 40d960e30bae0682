import { existsSync } from "node:fs";
import { describeViolation } from "../../../../generated/support/violation.js";
import type { Config } from "../../../../generated/unity-docs/types.js";
import { checkConfig } from "../../../../generated/unity-docs/validators.js";
import type { Session } from "../../../../runtime/system/session.js";
import { DocsFailure } from "../failure.js";
import { readJsonObject } from "../files.js";
import { configPath } from "../known-paths.js";

export const CONFIG_VERSION = 1;

export function readConfig(session: Session): Config {
  const path = configPath(session);
  if (!existsSync(path)) return {};
  const config = readJsonObject(path, "invalid_config");
  const { schemaVersion } = config;
  if (typeof schemaVersion === "number" && schemaVersion > CONFIG_VERSION) {
    const versions = `has schemaVersion ${schemaVersion}, and this release reads ${CONFIG_VERSION}`;
    throw new DocsFailure("invalid_config", `${path} ${versions}. Update Soffit.`);
  }
  const violation = checkConfig(config);
  if (violation)
    throw new DocsFailure(
      "invalid_config",
      `In ${path}, ${describeViolation(violation, "the file")}. Correct it and try again.`,
    );
  return config;
}
