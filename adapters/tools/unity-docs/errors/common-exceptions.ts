import type { Finding } from "./finding.js";

/** Unity's commonest exceptions name no API, and their words lead to unrelated pages. */
const COMMON: [sign: RegExp, advice: string, question?: string][] = [
  [
    /^NullReferenceException/,
    "Something is null at your own script's topmost line in the stack trace. Usually a field is not assigned in the Inspector, or GetComponent or Find found nothing.",
    "null reference exceptions in scripts, object reference fields in the Inspector",
  ],
  [
    /^UnassignedReferenceException/,
    "Assign the field in the Inspector, on every object and prefab that has the script.",
    "assign object reference fields of a script in the Inspector",
  ],
  [
    /^MissingReferenceException/,
    "The object was destroyed. Compare it with `== null` before use, as `?.` and `is null` do not notice that.",
    "Object.Destroy",
  ],
  [
    /^IndexOutOfRangeException: Index was outside|^ArgumentOutOfRangeException: Index was out of range/,
    "An index is negative, or not below the length, at your own script's topmost line in the stack trace. An array or a list that is set in the Inspector has the size that is set there.",
  ],
  [
    /switched active Input handling/i,
    "Set Active Input Handling to Both in the Player settings, or use the Input System in place of UnityEngine.Input.",
    "migrate from the old Input Manager to the Input System, Active Input Handling",
  ],
];

export function commonException(text: string): Finding | undefined {
  const [, advice, question] = COMMON.find(([sign]) => sign.test(text)) ?? [];
  return advice ? { advice: [advice], question } : undefined;
}
