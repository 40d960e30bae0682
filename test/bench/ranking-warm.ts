// Rankings of large trees: against a listing, and against an earlier release.
import { statSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { createClient } from "soffit";
import { race, type Results, type Suite } from "./harness.js";
import { listWithRipgrep, rankTree } from "./ranking-call.js";

const SUBJECTS = [
  "parser: allow a trailing comma after a rest element",
  "source maps point at the wrong column",
  "fix the scope of a renamed binding",
  "cache the resolved configuration",
  "escape quotes in generated strings",
  "improve the error message for a missing plugin",
  "handle an empty list of arguments",
  "do not hoist a variable out of a loop",
  "support decorators on class fields",
  "validate options before loading a file",
  "keep comments when removing a node",
];

/** An issue of the usual length, whose words differ with its subject. */
const issueAbout = (subject: string, turn: number) => `${subject}
### Description
Since the last upgrade I have been seeing this on every run: ${subject}. It seems related to an older report, where
"${SUBJECTS[(turn + 3) % SUBJECTS.length]}" was discussed, but the workaround given there no longer helps. The value is
read once, stored on the instance and never refreshed, so the second query returns the default instead of the new field.
\`\`\`
class Order(Model):
    total = DecimalField(max_digits=8, null=True)
    customer = ForeignKey(Customer, on_delete=CASCADE)

result = Order.objects.filter(total__gt=${turn}).annotate(count=Count("customer")).order_by("total")
print(render(result, options={"strict": True}))
TypeError: expected a string or a number, but got an object of another type
\`\`\`
### Expected behaviour
The call should return the same result as before, or raise a clear exception that names the invalid argument. I could
prepare a patch with a regression test if somebody points me to the right function.`;

const suite: Suite = async ({ trees, baseline }, results) => {
  if (trees.length === 0) results.skip("Warm rankings", "--tree");
  const earlier = baseline && (await import(pathToFileURL(join(baseline, "dist/adapters/sdk/index.js")).href));
  // The targets are set for large trees, which come first.
  for (const root of trees.slice(0, 2)) await measureTree(root, earlier?.createClient, results);
};
export default suite;

async function measureTree(workspaceRoot: string, createEarlier: typeof createClient | undefined, results: Results) {
  const name = basename(workspaceRoot);
  const client = createClient({ workspaceRoot });
  const inTurn = (ranker, taskFor = (subject: string, _turn: number) => subject) => {
    let turn = 0;
    return () =>
      ranker.call("ask_system1_files", { task: taskFor(SUBJECTS[turn % SUBJECTS.length], turn++), directories: ["."] });
  };
  const rounds = SUBJECTS.length - 1;
  await rankTree(client, "warm up");

  if (createEarlier) {
    const earlier = createEarlier({ workspaceRoot });
    const ms = await race({ ours: inTurn(client), earlier: inTurn(earlier) }, { rounds });
    await earlier.close();
    results.compare({
      work: `Ranking ${name}, next task`,
      peer: "the baseline",
      oursMs: ms.ours,
      peerMs: ms.earlier,
      target: 10,
    });
  }
  const floor = async () => (await listWithRipgrep(workspaceRoot)).map((path) => statSync(join(workspaceRoot, path)));
  const warm = await race({ ours: inTurn(client, issueAbout), floor }, { rounds });
  await client.close();
  results.compare({
    work: `Ranking ${name}, next issue`,
    peer: "rg --files and stat",
    oursMs: warm.ours,
    peerMs: warm.floor,
    target: 1 / 2,
  });

  if (!createEarlier) return;
  const cold = (create) => async () => {
    const fresh = create({ workspaceRoot });
    await inTurn(fresh, issueAbout)();
    await fresh.close();
  };
  const ms = await race({ ours: cold(createClient), earlier: cold(createEarlier) }, { rounds: 3, warmUps: 0 });
  results.compare({
    work: `Ranking ${name}, first issue`,
    peer: "the baseline",
    oursMs: ms.ours,
    peerMs: ms.earlier,
    target: 1,
  });
}
