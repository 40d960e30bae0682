import { basename } from "node:path";
import { createClient } from "soffit";
import { callInFreshProcess } from "../support/fresh-process.js";
import { cleanEnv } from "../support/workspace.js";
import { documentedMembers, plain } from "./documented-members.js";
import { type Corpora, race, type Results } from "./harness.js";

const MISSES_SHOWN = 10;

export default async function ({ packages, project, unity }: Corpora, results: Results): Promise<void> {
  if (packages.length > 0) await measureApis(packages, results);
  else results.skip("Package APIs", "--package");
  if (project) await measureSync(project, unity, results);
  else results.skip("Sync", "--project");
}

/** A member counts if `symbol Type.Member` gives, within its default limit, an exact row that has its summary. */
async function measureApis(packages: string[], results: Results): Promise<void> {
  let [total, resolved] = [0, 0];
  for (const sourcePath of packages) {
    const client = createClient({ workspaceRoot: sourcePath, env: cleanEnv() });
    const built = await client.call("unity_docs_build_docset", { sourcePath });
    if (!built.ok) throw new Error(built.error.message);
    const members = documentedMembers(sourcePath);
    const missed: string[] = [];
    for (const [name, summaries] of members) {
      const found = await client.call("unity_docs_symbol", { name, docset: built.docsetId });
      const given = found.ok ? found.rows.filter(({ exact }) => exact).map(({ summary }) => plain(summary ?? "")) : [];
      if (!given.some((summary) => summaries.some((words) => summary.includes(words)))) missed.push(name);
    }
    await client.close();
    total += members.size;
    resolved += members.size - missed.length;
    const unread = built.skipped.filter(
      ({ source, cause }) => source.endsWith(".cs") && ["syntax", "unreadable"].includes(cause),
    );
    const detail = `of ${members.size}; ${unread.length} files not read whole; missed: ${missed.slice(0, MISSES_SHOWN).join(", ") || "none"}`;
    results.figure(basename(sourcePath), members.size - missed.length, detail);
  }
  results.figure(`Documented public members resolved, ${resolved} of ${total}`, (100 * resolved) / total, "%", {
    atLeast: 98,
  });
}

async function measureSync(project: string, sourcePath: string | undefined, results: Results): Promise<void> {
  const options = { workspaceRoot: project, env: cleanEnv() };
  const sync = async (args = {}) => {
    const start = performance.now();
    const call = await callInFreshProcess("unity_docs_sync", args, options);
    if (!call.dto.ok) throw new Error(call.report);
    return { ...call, ms: performance.now() - start };
  };
  const first = await sync();
  results.figure(`First sync, ${first.dto.built} docsets`, first.ms / 1000, "s");
  results.figure("First sync, peak memory", first.peakMb, "MB");
  if (sourcePath) results.figure("Adding Unity's own docs", (await sync({ sourcePath })).ms / 1000, "s");
  const { again } = await race({ again: () => sync() }, { rounds: 5 });
  results.figure("Sync with nothing changed, in a new process", again, "ms", { atMost: 1000 });
}
