import { defaultKeymap, history, historyKeymap, redo, undo } from "@codemirror/commands";
import { nextDiagnostic, previousDiagnostic } from "@codemirror/lint";
import { Compartment, EditorState, type Extension, type Transaction } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import type { Fix, Span } from "../../../engine/diagnostic.ts";
import type { Bilingual, Language } from "../../language.ts";
import type { EditorContent, EditorControls } from "../editor_props.ts";
import { markedGutter } from "./gutter.ts";
import { layers } from "./layers.ts";
import { offsetsOf } from "./offsets.ts";
import { fromOutside, modeSlot, showContent } from "./show_content.ts";
import { theme } from "./theme.ts";

/** CodeMirror's own phrases, by their English. */
const codeMirrorPhrases: Bilingual<Record<string, string>> = {
  en: {},
  ru: {
    "Control character": "Управляющий символ",
    "Selection deleted": "Выделенное удалено",
    "Completions": "Подсказки",
    "Diagnostics": "Замечания",
    "No diagnostics": "Замечаний нет",
    "close": "закрыть",
  },
};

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
const onScreenKeyboard: Extension = [
  EditorView.contentAttributes.of({
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
  }),
  EditorView.cursorScrollMargin.of(cursorMargin),
  cursorKeptInView,
];

/** Hands the keys back to the page's shortcuts. */
function leave(view: EditorView): boolean {
  view.contentDOM.blur();
  return true;
}

/** Left to itself, Chrome keeps the colour of replaced text in a style that the CSP refuses. */
function typeOverSelection({ inputType, data }: InputEvent, view: EditorView): boolean {
  const { state } = view;
  if (inputType !== "insertText" || !data || state.selection.main.empty || state.readOnly) {
    return false;
  }
  view.dispatch(state.replaceSelection(data), { scrollIntoView: true, userEvent: "input.type" });
  return true;
}

/** In characters. Reading and saving a longer text holds up the next key, so it waits for a pause. */
const LONG_TEXT = 20_000;
const TYPING_PAUSE_MS = 250;

function isTyping(transaction: Transaction): boolean {
  return transaction.isUserEvent("input.type") || transaction.isUserEvent("delete");
}

const historySlot = new Compartment();

// Tab does not indent, so that it leaves the editor.
const basics: Extension = [
  historySlot.of(history()),
  highlightSpecialChars(),
  highlightActiveLine(),
  keymap.of([
    ...defaultKeymap,
    ...historyKeymap,
    { key: "F8", run: nextDiagnostic, shift: previousDiagnostic },
    { key: "Escape", run: leave },
  ]),
  EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
  modeSlot.of([]),
  layers,
  onScreenKeyboard,
  theme,
];

/** CodeMirror in a shadow root, where its styles need no exception from the page's CSP. */
export class MountedEditor implements EditorControls {
  private readonly view: EditorView;
  private shown: EditorContent | null = null;
  private hasUnreportedEdit = false;
  private readonly lifetime = new AbortController();

  constructor(
    host: HTMLElement,
    private readonly content: () => EditorContent,
    private readonly language: Language,
    private readonly extension: Extension,
  ) {
    const root = host.attachShadow({ mode: "open" });
    this.view = new EditorView({ root, parent: root, state: this.firstState() });
    this.refresh();
    const { signal } = this.lifetime;
    host.addEventListener("focusout", () => this.reportEdit(), { signal });
    // Before the page's own listeners, which save the text or act on places in it.
    for (const type of ["pointerdown", "pagehide", "visibilitychange"]) {
      addEventListener(type, () => this.reportEdit(), { signal, capture: true });
    }
  }

  /** Catches up with the content. */
  refresh(): void {
    const content = this.content();
    const isSameDocument = this.shown?.documentId === content.documentId;
    // The content is behind the view, and is about to catch up.
    if (this.hasUnreportedEdit && isSameDocument && content.text === this.shown?.text) return;
    this.hasUnreportedEdit = false;
    showContent(this.view, content, isSameDocument ? this.shown : null, this.language);
    if (!isSameDocument) {
      // CodeMirror forgets a history that is taken out, and the cursor stays where it is.
      this.view.dispatch({ effects: historySlot.reconfigure([]) });
      this.view.dispatch({ effects: historySlot.reconfigure(history()) });
    }
    this.shown = content;
  }

  /** Carries on from the stand-in: its scroll position, cursor and focus. */
  takeOver(field: HTMLTextAreaElement): void {
    this.view.scrollDOM.scrollTop = field.closest(".plain-editor")!.scrollTop;
    if (document.activeElement !== field) return;
    this.view.dispatch({ selection: { anchor: field.selectionStart, head: field.selectionEnd } });
    this.view.focus();
  }

  focus(): void {
    this.view.focus();
  }

  select(span: Span): void {
    const { from, to } = offsetsOf(this.content().text).toDocument(span);
    this.view.focus();
    this.view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
  }

  applyFixes(fixes: readonly Fix[]): void {
    const { toDocument } = offsetsOf(this.content().text);
    const changes = fixes.map((fix) => ({ ...toDocument(fix), insert: fix.insert }));
    this.view.dispatch({ changes, userEvent: "input.fix" });
    // The button that was pressed is about to go, and the keyboard's focus must not go with it.
    if (!matchMedia("(pointer: coarse)").matches) this.view.focus();
  }

  type(choose: (before: string) => string): void {
    const { state } = this.view;
    const { from } = state.selection.main;
    const typed = choose(state.sliceDoc(state.doc.lineAt(from).from, from));
    this.view.focus();
    this.view.dispatch(state.replaceSelection(typed), {
      scrollIntoView: true,
      userEvent: "input.type",
    });
    this.reportEdit();
  }

  undo(): void {
    undo(this.view);
  }

  redo(): void {
    redo(this.view);
  }

  destroy(): void {
    this.reportEdit();
    this.lifetime.abort();
    this.view.destroy();
  }

  private firstState(): EditorState {
    return EditorState.create({
      doc: this.content().text,
      extensions: [
        this.extension,
        basics,
        markedGutter((place, line) => this.toggle(place, line)),
        EditorState.phrases.of(codeMirrorPhrases[this.language]),
        EditorView.updateListener.of((update) => this.report(update)),
      ],
    });
  }

  private toggle({ from, to }: Span, line: number): boolean {
    const { text, breakpoints, locks } = this.content();
    const { toText } = offsetsOf(text);
    breakpoints?.onToggle({ from: toText(from), to: toText(to) });
    locks?.onToggle(line);
    return Boolean(breakpoints ?? locks);
  }

  private report({ state, docChanged, selectionSet, transactions }: ViewUpdate): void {
    if (transactions.every((transaction) => transaction.annotation(fromOutside))) return;
    const { text, onCursor } = this.content();
    if (docChanged) {
      this.hasUnreportedEdit = true;
      if (transactions.some(isTyping)) this.reportAfterPaint();
      else this.reportEdit();
    } else if (selectionSet && !this.hasUnreportedEdit) {
      onCursor?.(offsetsOf(text).toText(state.selection.main.head));
    }
  }

  /** A typed letter shows first, and then the page reads and saves the text. */
  private reportAfterPaint(): void {
    const { doc } = this.view.state;
    const reportIfLatest = (): void => {
      if (this.view.state.doc === doc) this.reportEdit();
    };
    const delay = doc.length > LONG_TEXT ? TYPING_PAUSE_MS : 0;
    requestAnimationFrame(() => setTimeout(reportIfLatest, delay));
  }

  private reportEdit(): void {
    if (!this.hasUnreportedEdit) return;
    this.hasUnreportedEdit = false;
    const { onChange, onCursor } = this.content();
    const { doc, selection } = this.view.state;
    onChange?.(doc.toString());
    onCursor?.(selection.main.head);
  }
}
