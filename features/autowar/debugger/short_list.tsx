import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Bilingual } from "../../../platform/language.ts";
import { useStrings } from "../../../platform/site_context.tsx";

const en = { more: (count: number): string => `and ${count} more`, fewer: "Show fewer" };
const ru: typeof en = { more: (count) => `и ещё ${count}`, fewer: "Свернуть" };
const strings: Bilingual<typeof en> = { en, ru };

/** A press shows at most this many more, as thousands at once would freeze a phone. */
const ITEMS_PER_PRESS = 200;

interface ShortListProps<Item> {
  items: readonly Item[];
  /** How many are shown at first. */
  length: number;
  show(item: Item): VNode;
}

/** The start of a list, and a button that opens the rest. */
export function ShortList<Item>({ items, length, show }: ShortListProps<Item>): VNode {
  const t = useStrings(strings);
  const [shown, setShown] = useState(length);
  const hidden = items.length - shown;
  return (
    <>
      {items.slice(0, shown).map(show)}
      {items.length > length && (
        <button
          key="more"
          type="button"
          class="button"
          onClick={() => setShown(hidden > 0 ? shown + ITEMS_PER_PRESS : length)}
        >
          {hidden > 0 ? t.more(hidden) : t.fewer}
        </button>
      )}
    </>
  );
}
