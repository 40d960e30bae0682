import { writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { resolve } from "node:path";
import { Argument, Command } from "commander";
import { drawChart } from "./chart.js";
import { type Corpora, Results, type Suite } from "./harness.js";

const suites: Record<string, () => Promise<{ default: Suite }>> = {
  validators: () => import("./validators.js"),
  discovery: () => import("./discovery.js"),
  docs: () => import("./docs.js"),
  ranking: () => import("./ranking.js"),
  "remote-ranking": () => import("./remote-ranking.js"),
  limits: () => import("./limits.js"),
  hosts: () => import("./hosts.js"),
};

const path = (value: string): string => resolve(value);
const paths = (value: string, earlier: string[]): string[] => [...earlier, resolve(value)];

const command = new Command("npm run bench --")
  .description("Times Soffit beside its peers. Needs Node 24.")
  .addArgument(new Argument("[suite...]", "default: all").choices(Object.keys(suites)))
  .option("--tree <dir>", "a source tree to search and rank (repeatable)", paths, [])
  .option("--unity <dir>", "Unity's offline docs: the folder that holds Manual and ScriptReference", path)
  .option("--queries <file>", "JSON of [{ query, gold }] for those docs (repeatable)", paths, [])
  .option("--tasks <dir>", "NAME.jsonl files of { task, gold }", path)
  .option("--task-trees <dir>", "the NAME/ trees that those tasks are about", path)
  .option("--chart <file>", "draw the headline races into this SVG file", path)
  .parse();

const { tree: trees, chart, ...others } = command.opts();
const corpora = { trees, ...others } as Corpora;
const results = new Results();

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of command.args.length > 0 ? command.args : Object.keys(suites)) {
  console.log(`\n## ${name}`);
  await (await suites[name]()).default(corpora, results);
}
if (chart) writeFileSync(chart, drawChart(results.comparisons));
