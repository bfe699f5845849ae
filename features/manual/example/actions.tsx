import type { ComponentChildren, VNode } from "preact";
import { useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { EDIT, OPEN, UNDO } from "../../../platform/ui/icons.ts";
import { exampleStrings } from "./strings.ts";

interface ActionsProps {
  editing: boolean;
  onEdit(): void;
  onReset(): void;
  onOpen(): void;
  /** Buttons that go before the usual ones. */
  children?: ComponentChildren;
}

/** What can be done with any game's example. */
export function Actions({ editing, onEdit, onReset, onOpen, children }: ActionsProps): VNode {
  const t = useStrings(exampleStrings);
  return (
    <div class="example-actions">
      {children}
      <button type="button" class="button quiet" aria-pressed={editing} onClick={onEdit}>
        <Icon shape={EDIT} />
        {t.edit}
      </button>
      <button type="button" class="button quiet" onClick={onReset}>
        <Icon shape={UNDO} />
        {t.reset}
      </button>
      <button type="button" class="button quiet" onClick={onOpen}>
        <Icon shape={OPEN} />
        {t.open}
      </button>
    </div>
  );
}
