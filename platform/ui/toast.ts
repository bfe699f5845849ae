// Plain DOM, so that pages without islands can speak too. The layout provides both regions.
import { pageLanguage } from "../page_language.ts";
import { uiStrings } from "./strings.ts";

export interface ToastOptions {
  /** A button, such as "Undo". Pressing it closes the toast. */
  action?: { label: string; run(): void };
  /** It stays until it is closed. */
  lasting?: boolean;
}

const SECONDS = { plain: 5, withAction: 12 };

/** More characters than fit on a phone in three lines beside a button. */
const LONG = 80;

/** Shows a short message, which screen readers read out. Returns a way to take it down. */
export function toast(message: string, { action, lasting }: ToastOptions = {}): () => void {
  const isLong = message.length + (action?.label.length ?? 0) > LONG;
  const note = element("div", isLong ? "toast is-long" : "toast");
  const close = (): void => note.remove();
  note.append(element("p", "toast-message", message));
  if (action) {
    note.append(button(action.label, () => {
      close();
      action.run();
    }));
  }
  const dismiss = button("×", close);
  dismiss.ariaLabel = uiStrings[pageLanguage()].close;
  note.append(dismiss);
  // Everything outside a modal dialog is inert, so an open one has a region of its own.
  const region = document.querySelector("dialog[open] .toasts") ??
    document.getElementById("toasts");
  region?.append(note);
  if (!lasting) setTimeout(close, 1000 * (action ? SECONDS.withAction : SECONDS.plain));
  return close;
}

/** Tells screen readers something that the eye already sees, such as a battle's result. */
export function announce(message: string): void {
  document.getElementById("announcer")?.replaceChildren(element("p", "", message));
}

function button(label: string, onClick: () => void): HTMLElement {
  const control = element("button", "toast-button", label);
  control.addEventListener("click", onClick);
  return control;
}

function element(tag: string, className: string, textContent: string = ""): HTMLElement {
  return Object.assign(document.createElement(tag), { className, textContent });
}
