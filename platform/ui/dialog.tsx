import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useStrings } from "../site_context.tsx";
import { IconButton } from "./icon.tsx";
import { CLOSE } from "./icons.ts";
import { uiStrings } from "./strings.ts";

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal that is open for as long as it is rendered. On a phone it is a bottom sheet. */
export function Dialog({ title, onClose, children }: DialogProps): VNode {
  const t = useStrings(uiStrings);
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    return () => {
      // Closing hands the focus back, and a toast outlives the dialog that raised it.
      dialog.close();
      document.getElementById("toasts")?.append(...dialog.querySelectorAll(".toast"));
    };
  }, []);

  return (
    <dialog
      ref={ref}
      class="dialog"
      aria-label={title}
      onClose={(event) => event.currentTarget.isConnected && onClose()}
      // The second press of a double one on the opening button lands on the backdrop.
      onMouseDown={(event) => event.detail < 2 && event.target === event.currentTarget && onClose()}
    >
      <div class="dialog-head">
        <h2>{title}</h2>
        <IconButton shape={CLOSE} label={t.close} onClick={onClose} />
      </div>
      <div class="dialog-body stack">{children}</div>
      <div class="toasts" role="status" />
    </dialog>
  );
}
