import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createClient } from "soffit";
import { callInFreshProcess } from "../support/fresh-process.js";
import { cleanEnv, folderWith, writeFiles } from "../support/workspace.js";
import { type Corpora, race, type Results } from "./harness.js";

interface Question {
  kind: string;
  tool: "search" | "symbol";
  ask: string;
  /** Regular expressions. An answer is enough if its report matches all. */
  needs: string[];
}

const PACKAGES = 40;
const LARGE_DOCSETS = 10;

const questionsOf = (name: string): Question[] =>
  JSON.parse(readFileSync(new URL(`docs-questions/${name}.json`, import.meta.url), "utf8"));

async function answer(client, { tool, ask }: Pick<Question, "tool" | "ask">, selectors = {}): Promise<string> {
  const { dto, report } = await client.answer(`unity_docs_${tool}`, {
    [tool === "search" ? "query" : "name"]: ask,
    ...selectors,
  });
  if (!dto.ok) throw new Error(report);
  return report;
}

export default async function ({ unity, project, queries }: Corpora, results: Results): Promise<void> {
  if (!unity || !project) return results.skip("Look-ups in a project", "--unity and --project");
  const options = { workspaceRoot: project, env: cleanEnv() };
  const synced = await callInFreshProcess("unity_docs_sync", { sourcePath: unity }, options);
  if (!synced.dto.ok) throw new Error(synced.report);

  const config = JSON.parse(readFileSync(join(options.env.HOME, ".pi/unity-docs/config.json"), "utf8"));
  const [core] = Object.values<{ dbPath: string }>(config.databases).map(({ dbPath }) => dbPath);
  const packages = Object.values<{ dbPath: string; kind: string }>(config.docsets).filter(
    ({ kind }) => kind === "package",
  );
  const searches = queries.flatMap((file) =>
    JSON.parse(readFileSync(file, "utf8")).map(({ query }) => ({ tool: "search", ask: query })),
  );
  await measureMany(
    core,
    packages.map(({ dbPath }) => dbPath),
    searches,
    results,
  );

  const client = createClient(options);
  await scoreQuestions(client, "tuning", results);
  await scoreQuestions(client, "held-out", results, 32);
  await client.close();
}

async function scoreQuestions(client, name: string, results: Results, atLeast?: number): Promise<void> {
  const scored = [];
  for (const question of questionsOf(name)) {
    const report = await answer(client, question);
    scored.push({
      ...question,
      length: report.length,
      isEnough: question.needs.every((need) => new RegExp(need).test(report)),
    });
  }
  const enough = (questions): number => questions.filter(({ isEnough }) => isEnough).length;
  const byKind = Array.from(
    Map.groupBy(scored, ({ kind }) => kind),
    ([kind, of]) => `${kind} ${enough(of)}/${of.length}`,
  );
  results.figure(`First answer is enough, ${name}`, enough(scored), `of ${scored.length} (${byKind.join(", ")})`, {
    atLeast,
  });
  results.figure(
    `Mean report, ${name}`,
    Math.round(scored.reduce((sum, { length }) => sum + length, 0) / scored.length),
    "characters",
  );
}

/** A client whose docsets are the core and `count` copies of `others`, taken in turn. */
function clientWith(core: string, others: string[], count: number) {
  const [env, folder] = [cleanEnv(), folderWith()];
  const docsets = Array.from({ length: count }, (_, index) => {
    const dbPath = join(folder, `${index}.sqlite`);
    copyFileSync(others[index % others.length], dbPath);
    return [`copy-${index}`, { kind: "package", dbPath }];
  });
  const config = { databases: { core: { dbPath: core } }, docsets: Object.fromEntries(docsets) };
  writeFiles(env.HOME, { ".pi/unity-docs/config.json": JSON.stringify(config) });
  return createClient({ workspaceRoot: folder, env });
}

async function measureMany(core: string, packages: string[], searches: Question[], results: Results): Promise<void> {
  const tuning = questionsOf("tuning");
  const work = {
    Search: [...searches, ...tuning.filter(({ tool }) => tool === "search")],
    Symbol: tuning.filter(({ tool }) => tool === "symbol"),
  };
  let peak = 0;
  const askAll = async (client, questions: Question[]): Promise<void> => {
    for (const question of questions) await answer(client, question);
    peak = Math.max(peak, process.memoryUsage.rss());
  };
  const many = clientWith(core, packages, PACKAGES);
  for (let round = 0; round < 3; round++) await askAll(many, Object.values(work).flat());
  results.figure(`Memory with the core and ${PACKAGES} packages`, peak / 1e6, "MB", { atMost: 400 });

  const alone = clientWith(core, [], 0);
  const compare = async (name: string, client, questions: Question[], target?: number): Promise<void> => {
    const times = await race(
      { ours: () => askAll(client, questions), peer: () => askAll(alone, questions) },
      { rounds: 5, warmUps: 2 },
    );
    const [oursMs, peerMs] = [times.ours / questions.length, times.peer / questions.length];
    results.compare({ work: name, peer: "the core alone", oursMs, peerMs, target });
  };
  for (const [name, questions] of Object.entries(work))
    await compare(`${name}, ${PACKAGES} packages`, many, questions, 1 / 3);
  await many.close();

  const large = clientWith(core, [core], LARGE_DOCSETS - 1);
  await compare(`Search, ${LARGE_DOCSETS} docsets the size of the core`, large, work.Search);
  await Promise.all([large.close(), alone.close()]);
}
