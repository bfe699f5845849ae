import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useStrings } from "../../../platform/site_context.tsx";
import { hillStrings } from "./hill_strings.ts";

/** A school class fits on one page. */
export const PAGE_SIZE = 32;

export interface Page<T> {
  /** Each with its index in the whole list. */
  items: [T, number][];
  /** Buttons that turn the page. Null if there is only one. */
  pager: VNode | null;
  /** Turns to the page that has this index. */
  show(index: number): void;
}

/** A list of bots a page at a time, since a phone takes seconds to draw 256. */
export function usePage<T>(all: readonly T[], label: string, size = PAGE_SIZE): Page<T> {
  const t = useStrings(hillStrings);
  const [index, show] = useState(0);
  const from = size * Math.floor(Math.max(0, Math.min(index, all.length - 1)) / size);
  const to = Math.min(from + size, all.length);
  const items = all.slice(from, to).map((item, offset): [T, number] => [item, from + offset]);
  // They go round, so that neither button is ever disabled while it has the focus.
  const pager = all.length <= size ? null : (
    <div class="hill-pager" role="group" aria-label={label}>
      <button
        type="button"
        class="button"
        aria-label={t.previousPage}
        onClick={() => show((from || all.length) - 1)}
      >
        ←
      </button>
      <span role="status">{t.page(label, from + 1, to, all.length)}</span>
      <button
        type="button"
        class="button"
        aria-label={t.nextPage}
        onClick={() => show(to % all.length)}
      >
        →
      </button>
    </div>
  );
  return { items, pager, show };
}
