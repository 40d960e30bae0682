import { withRoom } from "./typed-arrays.js";

const SPACE = 0x20;
/** So many spaces follow the text, so that a loop may look ahead without watching for the end. */
const PADDING = 2;

let units = new Uint16Array(0);
let bytes = Buffer.from(units.buffer);

/**
 * The UTF-16 units of `text`, good until the next call. Reading them is twice as fast as `charCodeAt`, which must ask
 * each time how its string is stored.
 */
export function codeUnitsOf(text: string): Uint16Array {
  if (text.length + PADDING > units.length) {
    units = withRoom(units, text.length + PADDING);
    bytes = Buffer.from(units.buffer);
  }
  bytes.write(text, "utf16le");
  for (let index = 0; index < PADDING; index++) units[text.length + index] = SPACE;
  return units;
}
