import type { Ceiling, Field, Paged, Shape, Type } from "../model.js";
import { CURSOR_UNITS } from "../support/cursor.js";
import { isPaged, partsOf } from "../walk.js";
import { FORMATS } from "./forms.js";
import { follow } from "./links.js";
import type { Shapes } from "./shapes.js";
import type { Place } from "./source.js";
import { UNREADABLE } from "./types.js";

const CURSOR_CEILING: Ceiling = {
  name: "pageCursor",
  max: CURSOR_UNITS,
  unit: "utf16",
  classes: ["identity"],
  isBuiltIn: true,
  why: "Set by the generator, which makes the cursors.",
};

const REPEATS_FIELD: Field = {
  name: "repeatsItems",
  type: { kind: "boolean" },
  optional: true,
  doc: "The items with the cursor's key changed, so this page gives them again from the first.",
};

/** Gives an operation whose result has a paged field its `cursor` argument, its `next` field and the page's counts. */
export function addPageFields(input: Shape, success: Shape, shapes: Shapes): Paged | undefined {
  const [field, ...others] = success.fields.filter(({ type }) => isPaged(type));
  const place = field && shapes.places.get(field);
  if (!field || !place || !isPaged(field.type)) return undefined;
  for (const other of others) {
    shapes.places.get(other)?.reportKey("misplaced-page", "a result has one paged field", "make this a `first` list");
  }
  const { type } = field;
  if (field.optional || type.nullable) {
    place.reportKey("misplaced-page", "a paged field is always there", "remove the `?` and `nullable`");
  }
  if (type.kind === "list") checkKey(type.item, type.page.key, place.at("key"));
  if ((type.kind === "list" ? (type.pool?.flag?.length ?? 0) : 0) > 1) {
    place.at("pool").at("flag").report("bad-link", "this cannot flag a page", "name a boolean beside the list");
  }

  const cursor: Type = { kind: "text", policy: "exact", ceiling: shapes.ceilings.define(CURSOR_CEILING) };
  const add = (shape: Shape, added: Field): string => {
    const namesake = shape.fields.find(({ name }) => name === added.name);
    const where = namesake && (shapes.places.get(namesake) ?? place);
    where?.reportKey("duplicate", `paging adds the field "${added.name}"`, "remove or rename this one");
    shape.fields.push(added);
    return added.name;
  };
  const unit = type.kind === "list" ? "items" : "UTF-16 units";
  const count = (name: string | undefined, side: string): Field[] =>
    name
      ? [
          {
            name,
            type: { kind: "number", integer: true, min: 0 },
            optional: false,
            doc: `The ${unit} ${side} this page.`,
          },
        ]
      : [];
  add(input, {
    name: "cursor",
    type: { ...cursor, form: FORMATS.line },
    optional: true,
    doc: "From the last page, to get the next.",
  });
  const added = [
    ...count(type.page.offset, "before"),
    ...count(type.page.remaining, "after"),
    ...(type.page.key ? [{ ...REPEATS_FIELD }] : []),
    {
      name: "next",
      type: { ...cursor, nullable: true },
      optional: false,
      doc: "The `cursor` of the next page, or null on the last.",
    },
  ];
  return { name: field.name, type, addedFields: added.map((one) => add(success, one)) };
}

/** Only a result's own field can be paged: nothing else has a cursor. */
export function reportMisplacedPages(results: Shape[], all: Shape[], places: ReadonlyMap<Field, Place>): void {
  for (const shape of all) {
    for (const field of shape.fields) {
      const parts = partsOf(field.type).slice(results.includes(shape) ? 1 : 0);
      if (!parts.some(isPaged)) continue;
      places.get(field)?.reportKey("misplaced-page", "nothing can page this", "write it in an operation's `result`");
    }
  }
}

function checkKey(item: Type, key: string | undefined, place: Place): void {
  if (key === undefined || item === UNREADABLE) return;
  const hint = "name a required string, number or enum that all items have";
  for (const option of item.kind === "union" ? item.options : [item]) {
    if (option.kind !== "shape") return place.report("bad-link", "an item has no fields", hint);
    const [field] = follow(option.shape, [key], place) ?? [];
    if (!field || field.type === UNREADABLE) return;
    if (field.optional || !["text", "number", "enum"].includes(field.type.kind)) {
      return place.report("bad-link", `"${key}" cannot be a key`, hint);
    }
  }
}
