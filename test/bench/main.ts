import { writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { resolve } from "node:path";
import { Argument, Command } from "commander";
import { execaNode, sendMessage } from "execa";
import { drawChart } from "./chart.js";
import { type Corpora, Results, type Suite } from "./harness.js";

const suites: Record<string, () => Promise<{ default: Suite }>> = {
  validators: () => import("./validators.js"),
  discovery: () => import("./discovery.js"),
  index: () => import("./word-index.js"),
  "large-trees": () => import("./large-trees.js"),
  answers: () => import("./answers.js"),
  outlines: () => import("./outlines.js"),
  docs: () => import("./docs.js"),
  "docs-projects": () => import("./docs-projects.js"),
  "docs-losses": () => import("./docs-losses.js"),
  packages: () => import("./packages.js"),
  ranking: () => import("./ranking.js"),
  "ranking-warm": () => import("./ranking-warm.js"),
  "remote-ranking": () => import("./remote-ranking.js"),
  "credential-screen": () => import("./credential-screen.js"),
  limits: () => import("./limits.js"),
  hosts: () => import("./hosts.js"),
};

const path = (value: string): string => resolve(value);
const paths = (value: string, earlier: string[]): string[] => [...earlier, resolve(value)];

const command = new Command("npm run bench --")
  .description("Times Soffit beside its peers. Needs Node 24.")
  .addArgument(new Argument("[suite...]", "default: all").choices(Object.keys(suites)))
  .option("--tree <dir>", "a source tree to search and rank (repeatable)", paths, [])
  .option("--repository <dir>", "a source tree to judge the answers of searches on (repeatable)", paths, [])
  .option("--sources <dir>", "source trees in any language, to outline and to screen (repeatable)", paths, [])
  .option("--grammars <dir>", "a folder that holds further tree-sitter-NAME.wasm files, at any depth", path)
  .option("--unity <dir>", "Unity's offline docs: the folder that holds Manual and ScriptReference", path)
  .option("--queries <file>", "JSON of [{ query, gold }] for those docs (repeatable)", paths, [])
  .option("--docs <path>", "a folder of Markdown or HTML, or C# XML docs, to check for losses (repeatable)", paths, [])
  .option("--package <dir>", "a Unity package, whose documented members are looked up (repeatable)", paths, [])
  .option("--project <dir>", "a Unity project to sync and to ask about", path)
  .option("--tasks <dir>", "NAME.jsonl files of { task, gold }", path)
  .option("--task-trees <dir>", "the NAME/ trees that those tasks are about", path)
  .option("--baseline <dir>", "a built checkout of an earlier release, to compare loading times with", path)
  .option("--chart <file>", "draw the headline races into this SVG file", path)
  .parse();

const { tree: trees, repository: repositories, package: packages, chart, ...others } = command.opts();
const corpora = { trees, repositories, packages, ...others } as Corpora;

// Each suite gets a process of its own: one's heap would slow the next one's collections and launches.
const { SOFFIT_SUITE } = process.env;
if (SOFFIT_SUITE) {
  const results = new Results();
  await (await suites[SOFFIT_SUITE]()).default(corpora, results);
  await sendMessage(results.comparisons);
} else {
  console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}`);
  const comparisons = [];
  for (const name of command.args.length > 0 ? command.args : Object.keys(suites)) {
    console.log(`\n## ${name}`);
    const { ipcOutput } = await execaNode(process.argv[1], process.argv.slice(2), {
      env: { SOFFIT_SUITE: name },
      stdio: "inherit",
    });
    comparisons.push(...ipcOutput.flat());
  }
  if (chart) writeFileSync(chart, drawChart(comparisons));
}
