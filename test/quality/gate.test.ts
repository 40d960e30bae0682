import { expect } from "chai";
import { weigh } from "#adapters/tools/ranking/local/model.js";
import { weights } from "#adapters/tools/ranking/local/weights.js";
import { Session } from "#runtime/system/session.js";
import { inWorkspace, rank } from "../adapters/tools/ranking/local/support.js";
import { cleanEnv } from "../support/workspace.js";
import { measureTask } from "./measure.js";
import { crossValidate, fileChoices, fitModels, signalNames, spanChoices } from "./models.js";
import { type Choice, fitWeights, worthOfSignals } from "./regression.js";
import { makeShop, TASKS } from "./shop.js";

/** The log of the odds that weights give to the right rows. */
function oddsOfRight({ signals, count, right, mix }: Choice, own): number {
  const odds = [0, 0];
  for (const [row, score] of weigh(signals, count, own, mix).entries())
    odds[Number(right.includes(row))] += Math.exp(score);
  return Math.log(odds[1] / odds[0]);
}

describe("the quality gate", () => {
  const root = makeShop();
  const answers = [];
  const examples = [];

  before(async () => {
    await inWorkspace(root, async (client) => {
      for (const [task] of TASKS) answers.push(await rank(client, task));
    });
    const session = new Session(root, cleanEnv());
    for (const [index, [task, path, name]] of TASKS.entries()) {
      const functions = answers[index].spans.filter((span) => span.path === path && span.name === name);
      const labelled = {
        id: task,
        set: "shop",
        repo: `part ${index % 2}`,
        commit: "HEAD",
        task,
        files: [path],
        functions,
      };
      examples.push(await measureTask(labelled, session));
    }
    await session.close();
  });

  for (const [index, [task, path, name]] of TASKS.entries()) {
    it(`leads with ${name ?? path} for "${task.split("\n")[0]}"`, () => {
      expect(answers[index].rows[0].path).to.equal(path);
      if (name) expect(answers[index].spans[0]).to.include({ path, name });
    });
  }

  it("has a weight for each signal, and a signal for each weight", () => {
    const names = signalNames(examples);
    expect(weights.files).to.have.keys(names.files);
    expect(weights.spans).to.have.keys(names.spans);
    expect(weights.first).to.have.keys([...new Set(examples.flatMap(({ firstStage }) => firstStage))]);
  });

  for (const model of ["first", "files", "spans"]) {
    it(`needs every signal of the ${model} model: without it, some task's right answer is less likely`, () => {
      const all = model === "spans" ? spanChoices(examples, weights.files) : fileChoices(examples, false);
      const choices = all.filter(({ right, count }) => right.length > 0 && right.length < count);
      const idle = Object.keys(weights[model]).filter((name) => {
        const without = { ...weights[model], [name]: [0, 0, 0] };
        return choices.every((choice) => oddsOfRight(choice, without) > oddsOfRight(choice, weights[model]) - 0.002);
      });
      expect(idle).to.deep.equal([]);
    });
  }

  it("scores each task with weights that were fitted without it", () => {
    const names = signalNames(examples);
    const outcomes = crossValidate(examples, names, fitModels(examples, names));
    expect(outcomes.filter(({ example }) => example.task.set === "shop")).to.have.length(TASKS.length);
    expect(outcomes.filter(({ ranks }) => ranks[0] <= 3).length).to.be.above(outcomes.length / 2);
  });
});

describe("the regression", () => {
  it("finds the log odds of a signal that is right three times in four, and no worth in one that says nothing", () => {
    const choices = Array.from({ length: 400 }, (_, index): Choice => {
      const signals = {
        telling: Float32Array.of(1, 0),
        idle: index % 8 < 4 ? Float32Array.of(1, 0) : Float32Array.of(0, 1),
      };
      return { signals, count: 2, right: [Number(index % 4 === 0)], mix: [0, 0, 1], importance: 1 };
    });
    const fitted = fitWeights(choices, ["telling", "idle"]);
    expect(fitted.telling[2]).to.be.closeTo(Math.log(3), 0.02);
    const { telling, idle } = worthOfSignals(choices, fitted);
    expect(telling).to.be.above(30);
    expect(idle).to.be.below(0.1);
  });
});
