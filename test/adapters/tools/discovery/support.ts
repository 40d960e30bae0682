import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { createClient } from "#adapters/soffit/index.js";
import { contracts } from "soffit/contracts/v1";
import { locateRipgrep } from "#adapters/ripgrep/locate.js";
import { workspaceIndex } from "#adapters/workspace/index/index.js";
import { cleanEnv, folderWith } from "../../../support/workspace.js";

export const TOOL = "discover_candidate_files";
export const env = cleanEnv();
export const { program: RG } = await locateRipgrep(createClient({ env }).session);

export const literal = (pattern: string, extra = {}) => ({ pattern, mode: "literal", ...extra });
export const regex = (pattern: string, extra = {}) => ({ pattern, mode: "regex", ...extra });

/** A fresh client answers by ripgrep. Unless the test has stand-ins, its word index must then give the same answer. */
async function answerOf(tool: string, input, options, signal?: AbortSignal) {
  const client = createClient({ env, ...options });
  const answer = await client.answer(tool, input, { signal });
  if (!signal && Object.keys(options).length === 1) {
    await client.session.use(workspaceIndex).prepare(new AbortController().signal);
    expect(await client.answer(tool, input), "the answer from the index").to.deep.equal(answer);
  }
  await client.close();
  expect(contracts[tool].check(answer.dto), "the DTO keeps its contract").to.equal(true);
  return answer;
}

/** Calls the tool on a fresh client. A query that is a string is a literal. */
export async function discover(workspaceRoot: string, queries, args = {}, { signal, ...options } = {}) {
  const input = { queries: queries.map((query) => (typeof query === "string" ? literal(query) : query)), ...args };
  const { dto, report } = await answerOf(TOOL, input, { workspaceRoot, ...options }, signal);
  const { candidates = [], cells = [] } = dto.observation ?? {};
  return {
    ...dto.observation,
    dto,
    report,
    error: dto.error,
    paths: candidates.map(({ path }) => path),
    /** Each cell as "status count". */
    outcomes: cells.map(({ status, matchCount }) => `${status} ${matchCount}`),
  };
}

/** Client options whose ripgrep is this shell script. In it, $RG is the real one. */
export function withScript(script: string) {
  const program = join(folderWith({ rg: `#!/bin/sh\nRG='${RG}'\n${script}\n` }), "rg");
  chmodSync(program, 0o755);
  return { env: { ...env, PI_FILE_DISCOVERY_RG_PATH: program } };
}

/** Client options whose ripgrep claims to be `version`, and runs `prelude` before each other run. */
export function withVersion(version: string, prelude = "") {
  return withScript(`[ "$1" = --version ] && echo "ripgrep ${version}" && exit\n${prelude}\nexec "$RG" "$@"`);
}

/** `count` files in `folder`, named so that path order is number order. */
export function numbered(folder: string, count: number, content: string): Record<string, string> {
  const name = (index: number) => `${folder}/${String(index).padStart(4, "0")}.txt`;
  return Object.fromEntries(Array.from({ length: count }, (_, index) => [name(index), content]));
}

/** Calls `list_matches` on a fresh client. */
export async function listMatches(workspaceRoot: string, queries, args = {}) {
  const input = { queries: queries.map((query) => (typeof query === "string" ? { pattern: query } : query)), ...args };
  return answerOf("list_matches", input, { workspaceRoot });
}
