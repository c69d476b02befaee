// Lists of trials can be a million long. These give back the list itself where they can, and never a longer one than is needed.
import { groupBy } from "../core/collections.js";

export function only<Item>(items: readonly Item[], holds: (item: Item) => boolean): readonly Item[] {
  return items.every(holds) ? items : items.filter(holds);
}

export function split<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, readonly Item[]> {
  return splitter(items, keyOf)(items);
}

/** `split` for any part of a list. Where the whole has one key, as is usual, no part needs reading again. */
export function splitter<Item, Key>(
  whole: readonly Item[],
  keyOf: (item: Item) => Key,
): (part: readonly Item[]) => Map<Key, readonly Item[]> {
  const first = whole.length > 0 ? keyOf(whole[0] as Item) : undefined;
  const isAlike = whole.every((item) => keyOf(item) === first);
  return (part) => (isAlike && part.length > 0 ? new Map([[first as Key, part]]) : groupBy(part, keyOf));
}

export function joined<Item>(lists: readonly (readonly Item[])[]): readonly Item[] {
  const filled = lists.filter(({ length }) => length > 0);
  return filled.length === 1 ? (filled[0] ?? []) : ([] as Item[]).concat(...filled);
}

export function valuesOf<Item, Value>(items: readonly Item[], read: (item: Item) => Value | undefined): Value[] {
  const values: Value[] = [];
  for (const item of items) {
    const value = read(item);
    if (value !== undefined) values.push(value);
  }
  return values;
}
