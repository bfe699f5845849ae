import type { ComponentChildren, VNode } from "preact";
import { exampleStrings } from "../../../content/strings/example.ts";
import { useStrings } from "../../site.tsx";
import { Icon } from "../../ui/icon.tsx";
import { EDIT, OPEN, UNDO } from "../../ui/icons.ts";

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
