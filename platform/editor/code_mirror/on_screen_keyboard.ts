import type { Extension } from "@codemirror/state";
import { EditorView, ViewPlugin } from "@codemirror/view";

/** Room under the cursor for a row of keys that rides on the keyboard. */
const KEY_ROW_PIXELS = 60;

const cursorMargin = { x: 5, y: matchMedia("(pointer: coarse)").matches ? KEY_ROW_PIXELS : 5 };

/** The cursor may be covered by the keyboard, or by a problem that appears under the text. */
const cursorKeptInView = ViewPlugin.define((view) => {
  const reveal = (): void => {
    if (!view.hasFocus) return;
    view.dispatch({ scrollIntoView: true });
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
  EditorView.cursorScrollMargin.of(cursorMargin),
  cursorKeptInView,
];
