import { camelCase } from "change-case";
import type { Ceiling, Operation, Paged } from "../model.js";
import { ceilingCode, literal, objectCode } from "../source-text.js";
import { loweringArguments, shapesIn, typesUnder } from "../walk.js";
import { constant, type Statement } from "./typescript.js";

export const pagingName = ({ name }: Operation): string => `${camelCase(name)}Paging`;

/** What the spec says of the paged field, as data for `fitPage`. */
export function pagingConstant(operation: Operation, { name, type }: Paged): Statement {
  const optional = (value: unknown): string | undefined => (value === undefined ? undefined : literal(value));
  const limit = ({ ceiling, lowerBy }: { ceiling: Ceiling; lowerBy?: string }): Record<string, string | undefined> => ({
    max: ceilingCode(ceiling),
    lowerBy: optional(lowerBy),
  });
  const list = type.kind === "list" ? type : undefined;
  const text = type.kind === "text" ? type : list?.pool;
  const itemShapes = list && ["shape", "union"].includes(list.item.kind) ? shapesIn(list.item) : [];
  const fields = new Set(itemShapes.flatMap((shape) => shape.fields.map((field) => field.name)));
  return constant({
    name: pagingName(operation),
    type: "Paging",
    value: objectCode({
      operation: literal(operation.name),
      field: literal(name),
      sizedBy: literal([...new Set(typesUnder([operation.success]).flatMap(loweringArguments))]),
      items:
        list &&
        objectCode({
          ...limit(list),
          fields: fields.size > 0 ? literal([...fields]) : undefined,
          key: optional(list.page.key),
          pooled: optional(list.pool?.field),
        }),
      units: text && objectCode(limit(text)),
      offset: optional(type.page.offset),
      remaining: optional(type.page.remaining),
      omitted: optional(type.page.omitted),
      markdown: optional(type.page.markdown),
      flag: optional(list?.pool?.flag?.[0]),
    }),
  });
}
