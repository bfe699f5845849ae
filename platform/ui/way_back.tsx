import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatWhen } from "../language.ts";
import { useSite } from "../site_context.tsx";
import type { Replaced, ReplacedWork } from "../store/replaced_work.ts";
import { Icon } from "./icon.tsx";
import { UNDO } from "./icons.ts";
import { useLazy } from "./use_lazy.ts";

interface WayBackProps<T> {
  replaced: ReplacedWork<T>;
  /** Such as "Bring back my attempt". */
  label: string;
  /** One line that tells a piece of work from the others. */
  describe(work: T): string;
  /** The work that is open now. It is not offered. */
  present?: T;
  /** Puts the work back. It must `keep` whatever work it replaces in turn. */
  onRestore(work: T): void;
}

/** A button that brings replaced work back, with a list if there are several pieces. */
export function WayBack<T>(props: WayBackProps<T>): VNode | null {
  const { replaced, label, describe, onRestore } = props;
  const { lang } = useSite();
  const [choosing, setChoosing] = useState(false);
  // Loaded on first use, which keeps it out of a manual page's script.
  const { MenuDialog } = useLazy(choosing, () => import("./choice_list.tsx")) ?? {};
  if (replaced.items.value.length === 0) return null;
  const present = JSON.stringify(props.present);
  const items = replaced.items.value.filter(({ work }) => JSON.stringify(work) !== present);
  if (items.length === 0) return null;

  const restore = (item: Replaced<T>): void => {
    replaced.drop(item);
    onRestore(item.work);
  };
  return (
    <>
      <button
        type="button"
        class="button quiet"
        onClick={(event) => {
          // The second click of a double one would swap the work back again.
          if (event.detail > 1) return;
          if (items.length > 1) setChoosing(true);
          else restore(items[0]);
        }}
      >
        <Icon shape={UNDO} />
        {label}
      </button>
      {choosing && MenuDialog && (
        <MenuDialog
          title={label}
          choices={items.map((item) => ({
            label: describe(item.work),
            detail: formatWhen(item.at, lang),
            choose: () => restore(item),
          }))}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}
