import type { Weights } from "#adapters/tools/ranking/local/model.js";

const COMMENTS = {
  first: "Chooses the candidates among all matching files.",
  files: "Orders the candidates.",
  spans: "Orders their definitions. `file` is the log of the chance of the definition's file.",
};

/** The source of `weights.ts`. */
export function renderWeights(models: Record<keyof typeof COMMENTS, Weights>): string {
  const lines = Object.entries(COMMENTS).flatMap(([model, comment]) => [
    `  /** ${comment} */`,
    `  ${model}: {`,
    ...Object.entries<Weights[string]>(models[model]).map(
      ([name, pair]) => `    ${name}: [${pair.map((weight) => Number(weight.toFixed(2))).join(", ")}],`,
    ),
    "  },",
  ]);
  return `// Written by \`npm run fit\`. Each signal is explained where \`signals/\` computes it.
import type { Weights } from "./model.js";

/** Each signal has a weight for a question, for a change described in one line, and for a full issue. */
export const weights: Record<"first" | "files" | "spans", Weights> = {
${lines.join("\n")}
};
`;
}
