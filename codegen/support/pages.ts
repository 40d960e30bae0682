import { fitBudget, type Fitting, isInBudget, largest } from "./budget.js";
import { parseCursor } from "./cursor.js";
import { Cuts } from "./cuts.js";
import { Pager, type Paging, requestOf } from "./pager.js";

/** Throws a `CursorError` if the call has a cursor that was not made for its other arguments. */
export function checkCursor(paging: Paging, args: object): void {
  const { cursor } = args as { cursor?: string };
  if (cursor) parseCursor(cursor, requestOf(paging, args));
}

/**
 * The largest page that fits the budget and that `accepts` takes, from the call's cursor on. A smaller page loses
 * nothing, so other fields give way only if one item alone is too large. The cursor is made from what the page holds.
 */
export function fitPage<Dto extends object>(
  paging: Paging,
  fitting: Fitting<Dto>,
  facts: Dto,
  args: object,
  accepts: (dto: Dto) => boolean = () => true,
): Dto {
  const pager = new Pager(paging, facts, args);
  const cut = (page: Dto): Dto => fitting.cut(page, new Cuts(args));
  const shed = (page: Dto): Dto => fitBudget(fitting, page, args);
  const largestPage = (bound: typeof cut, maxItems?: number): number | undefined =>
    largest(pager.take(Infinity, maxItems).size, (size) => {
      const dto = bound(pager.factsOf(pager.take(size), false));
      return isInBudget(fitting, dto) && accepts(dto);
    });

  const size = largestPage(cut);
  if (size !== undefined) return cut(pager.factsOf(pager.take(size), true));
  return shed(pager.factsOf(pager.take(largestPage(shed, 1) ?? 1), true));
}
