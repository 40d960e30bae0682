import { ceilings } from "../../../../../generated/unity-docs/ceilings.js";

/** The symbols that count as undefined. Any other is defined, which selects the newest and fullest form of most code. */
export type Configuration = ReadonlySet<string>;

/** The expression of an `#if` or `#elif`. */
export interface Condition {
  text: string;
  symbols: string[];
  holds(undefinedSymbols: Configuration): boolean;
}

type Test = Condition["holds"];

const TOKEN = /[\p{L}\p{N}_]+|&&|\|\||[=!]=|[!()]/gu;
/** From the weakest binding to the strongest. */
const OPERATORS: Record<string, ((left: Test, right: Test) => Test) | undefined>[] = [
  { "||": (left, right) => (given) => left(given) || right(given) },
  { "&&": (left, right) => (given) => left(given) && right(given) },
  {
    "==": (left, right) => (given) => left(given) === right(given),
    "!=": (left, right) => (given) => left(given) !== right(given),
  },
];

export function parseCondition(text: string): Condition {
  const tokens: string[] = text.match(TOKEN) ?? [];
  const symbols: string[] = [];
  const operand = (): Test => {
    const token = tokens.shift() ?? "false";
    if (token === "true" || token === "false") return () => token === "true";
    if (token !== "!" && token !== "(") {
      symbols.push(token);
      return (given) => !given.has(token);
    }
    const inner = token === "!" ? operand() : expression(0);
    if (token === "!") return (given) => !inner(given);
    tokens.shift();
    return inner;
  };
  const expression = (level: number): Test => {
    const operators = OPERATORS[level];
    if (!operators) return operand();
    let left = expression(level + 1);
    while (Object.hasOwn(operators, tokens[0] ?? "")) {
      left = operators[tokens.shift() as string]?.(left, expression(level + 1)) ?? left;
    }
    return left;
  };
  return { text, symbols, holds: expression(0) };
}

export function negate({ text, symbols, holds }: Condition): Condition {
  const opposite = /^!\w+$/.test(text) ? text.slice(1) : /^\w+$/.test(text) ? `!${text}` : `!(${text})`;
  return { text: opposite, symbols, holds: (given) => !holds(given) };
}

/** One configuration that selects as many of `branches` as it can, each being all the conditions that it lies under. */
export function configurationFor(branches: Condition[][]): Configuration {
  const undefinedSymbols = new Set<string>();
  const settled = new Set<string>();
  for (const conditions of branches) {
    const symbols = conditions.flatMap((condition) => condition.symbols);
    const open = [...new Set(symbols)].filter((symbol) => !settled.has(symbol));
    if (satisfy(conditions, open, undefinedSymbols)) for (const symbol of open) settled.add(symbol);
  }
  return undefinedSymbols;
}

export function canHold(conditions: Condition[]): boolean {
  const configuration = configurationFor([conditions]);
  return conditions.every(({ holds }) => holds(configuration));
}

/** Tries each way to undefine some of `open`, and leaves the first that works in `undefinedSymbols`. */
function satisfy(conditions: Condition[], open: string[], undefinedSymbols: Set<string>): boolean {
  // Each of the innermost symbols is tried on its own, and any others together.
  const groups = open.toReversed().map((symbol) => [symbol]);
  groups.push(groups.splice(ceilings.conditionSymbols).flat());
  const attempt = (index: number): boolean => {
    const group = groups[index];
    if (!group?.length) return conditions.every(({ holds }) => holds(undefinedSymbols));
    if (attempt(index + 1)) return true;
    for (const symbol of group) undefinedSymbols.add(symbol);
    if (attempt(index + 1)) return true;
    for (const symbol of group) undefinedSymbols.delete(symbol);
    return false;
  };
  return attempt(0);
}
