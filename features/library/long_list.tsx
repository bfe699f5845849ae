// Lists that may have thousands of items, and draw only the first until more are asked for.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useStrings } from "../../platform/site_context.tsx";
import { type Choice, ChoiceList } from "../../platform/ui/choice_list.tsx";
import { libraryStrings } from "./strings.ts";

const ITEMS_AT_ONCE = 50;

/** The items to draw, and a button if there are more. A new `query` goes back to the first few. */
export function useShowMore<T>(all: Iterable<T>, query = ""): [T[], VNode | null] {
  const { showMore } = useStrings(libraryStrings);
  const [asked, setAsked] = useState({ query, count: ITEMS_AT_ONCE });
  const count = asked.query === query ? asked.count : ITEMS_AT_ONCE;
  const items: T[] = [];
  for (const item of all) {
    if (items.length === count) {
      const extend = (): void => setAsked({ query, count: count + ITEMS_AT_ONCE });
      return [
        items,
        <button key="more" type="button" class="button" onClick={extend}>{showMore}</button>,
      ];
    }
    items.push(item);
  }
  return [items, null];
}

export function LongChoiceList<T>(
  { items, choiceOf }: { items: readonly T[]; choiceOf(item: T): Choice },
): VNode {
  const [listed, more] = useShowMore(items);
  return (
    <>
      <ChoiceList choices={listed.map(choiceOf)} />
      {more}
    </>
  );
}
