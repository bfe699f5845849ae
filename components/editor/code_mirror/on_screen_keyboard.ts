import type { Extension } from "@codemirror/state";
import { EditorView, ViewPlugin } from "@codemirror/view";

/** Room under the cursor for a row of keys that rides on the keyboard. */
const KEY_ROW_PIXELS = 72;

/** The cursor may be covered by the keyboard, or by a problem that appears under the text. */
const cursorKeptInView = ViewPlugin.define((view) => {
  const reveal = (): void => {
    if (!view.hasFocus) return;
    view.dispatch({ effects: EditorView.scrollIntoView(view.state.selection.main.head) });
  };
  const resizes = new ResizeObserver(reveal);
  resizes.observe(view.scrollDOM);
  globalThis.visualViewport?.addEventListener("resize", reveal);
  return {
    destroy(): void {
      resizes.disconnect();
      globalThis.visualViewport?.removeEventListener("resize", reveal);
    },
  };
});

/** Keeps a phone's keyboard from capitalising, correcting or covering what is typed. */
export const onScreenKeyboard: Extension = [
  EditorView.contentAttributes.of({
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
  }),
  EditorView.scrollMargins.of((view) =>
    view.hasFocus && matchMedia("(pointer: coarse)").matches ? { bottom: KEY_ROW_PIXELS } : null
  ),
  cursorKeptInView,
];
