/** Implicit and explicit alike: Unity's pages do not say which a conversion is. */
export const CONVERSION = "op_Conversion";

/** Each operator's metadata name, its sign, and its other names in metadata and in Unity's file names. */
const OPERATORS = [
  "Addition + add UnaryPlus",
  "Subtraction - subtract UnaryNegation",
  "Multiply *",
  "Division / divide",
  "Modulus %",
  "Equality == eq",
  "Inequality != ne",
  "LessThan < lt",
  "GreaterThan > gt",
  "LessThanOrEqual <=",
  "GreaterThanOrEqual >=",
  "BitwiseAnd &",
  "BitwiseOr |",
  "ExclusiveOr ^",
  "LeftShift <<",
  "RightShift >>",
  "LogicalNot !",
  "OnesComplement ~",
  "Increment ++",
  "Decrement --",
  "True",
  "False",
].map((line) => line.split(" "));

const BY_SPELLING = new Map(
  OPERATORS.flatMap((spellings) => spellings.map((spelling) => [spelling.toLowerCase(), `op_${spellings[0]}`])),
);

/** The sign for one of the words that Unity's file names use, such as `add`. */
export function signOf(word: string): string | undefined {
  return OPERATORS.find((spellings) => spellings.some((spelling) => spelling.toLowerCase() === word))?.[1];
}

export const SIGN = String.raw`[-+*/%=!<>&|^~]{1,2}`;
const SIGNED = new RegExp(String.raw`^(?:operator\s*)?(${SIGN})\s*(?:\(|$)`, "i");
const WORDED = /^(?:(?:implicit|explicit)\s+)?(?:operator[\s_]+|op_)(\w*)/i;

/** The metadata name of the operator that `member` spells: `operator +`, `+`, `op_Addition`, `operator_add`. */
export function operatorOf(member: string): string | undefined {
  const sign = SIGNED.exec(member)?.[1];
  if (sign) return BY_SPELLING.get(sign);
  const word = WORDED.exec(member)?.[1];
  return word === undefined ? undefined : (BY_SPELLING.get(word.toLowerCase()) ?? CONVERSION);
}
