/** `array` if it has room for `length` items, or else a copy that has. Growth doubles, so filling stays linear. */
export function withRoom<Items extends Uint8Array | Uint16Array | Int32Array | Uint32Array | Float32Array>(
  array: Items,
  length: number,
): Items {
  if (length <= array.length) return array;
  const larger = new (array.constructor as new (length: number) => Items)(Math.max(length, array.length * 2));
  larger.set(array);
  return larger;
}
