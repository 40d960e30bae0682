import { stripVTControlCharacters } from "node:util";

/** Every control character but tab and line feed, and the marks that reorder text on screen. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Text from files or pages as it may reach a terminal or a model: well formed, and free of control sequences. */
export function printable(text: string): string {
  return stripVTControlCharacters(text).replaceAll("\r\n", "\n").replace(UNPRINTABLE, "\ufffd").toWellFormed();
}

/** JSON in which the same characters are escaped. It parses to the same value. */
export function printableJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(
    UNPRINTABLE,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A file name may hold a line break, which must not pass for a line of a report. */
export function quotePath(path: string): string {
  return /[\r\n]/.test(path) ? JSON.stringify(path) : path;
}
