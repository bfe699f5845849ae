import type { ComponentChildren, VNode } from "preact";
import { useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { EDIT, OPEN, TRASH } from "../../../platform/ui/icons.ts";
import { exampleStrings } from "./strings.ts";

interface ActionsProps {
  editing: boolean;
  onEdit(): void;
  onReset(): void;
  onOpen?(): void;
  /** The name of a text that has a mistake, unless an editor is showing it. */
  mistakeIn?: string;
  /** Brings back what Reset took away. */
  wayBack: ComponentChildren;
  /** Buttons that go before the usual ones. */
  children?: ComponentChildren;
}

/** What can be done with any game's example. */
export function Actions(props: ActionsProps): VNode {
  const { editing, onEdit, onReset, onOpen, mistakeIn, wayBack, children } = props;
  const t = useStrings(exampleStrings);
  return (
    <div class="example-actions">
      {mistakeIn && <p class="example-mistake" role="status">{t.mistake(mistakeIn)}</p>}
      {children}
      <button type="button" class="button quiet" aria-pressed={editing} onClick={onEdit}>
        <Icon shape={EDIT} />
        {t.edit}
      </button>
      <button type="button" class="button quiet" onClick={onReset}>
        <Icon shape={TRASH} />
        {t.reset}
      </button>
      {onOpen && (
        <button type="button" class="button quiet example-open" onClick={onOpen}>
          <Icon shape={OPEN} />
          {t.open}
        </button>
      )}
      {wayBack}
    </div>
  );
}
