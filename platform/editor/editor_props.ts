import type { Extension } from "@codemirror/state";
import { type Context, createContext } from "preact";
import type { Diagnostic, Fix, Span } from "../../engine/diagnostic.ts";
import type { Highlighter } from "./tokens.ts";

/** A diagnostic in the reader's language. */
export interface Problem {
  severity: Diagnostic["severity"];
  message: string;
  span?: Span;
  fix?: Fix;
}

/** How hot a piece of the text is, from 0 to 1. Null says that it never ran. */
export interface Heat extends Span {
  share: number | null;
  title: string;
}

export interface Breakpoints {
  spans: readonly Span[];
  /** Gets the whole line from the gutter, or the cursor's empty span from F9. */
  onToggle(place: Span): void;
}

export interface Locks {
  /** Counted from 1. */
  lines: readonly number[];
  onToggle(line: number): void;
}

/** What the editor shows. All offsets are into `text` as given, whatever its line ends. */
export interface EditorContent {
  text: string;
  /** Must update `text` at once. Without it the text is read-only. */
  onChange?(text: string): void;
  /** The accessible name. */
  label: string;
  /** A change of it starts a new undo history. */
  documentId?: string;
  /** Long lines wrap unless this is false. */
  wrap?: boolean;
  highlight?: Highlighter;
  problems?: readonly Problem[];
  /** The running command. It is scrolled to, unless the reader is typing. */
  lit?: Span | null;
  /** What to bring into view when `lit` moves, if more than `lit` itself. */
  litContext?: Span;
  heat?: readonly Heat[];
  breakpoints?: Breakpoints;
  locks?: Locks;
  onCursor?(offset: number): void;
  /** Takes a dropped file. By default its text, in any encoding, replaces the editor's. */
  onFile?(file: File): void;
}

/** The `documentId` of the editors inside that have none of their own. */
export const DocumentId: Context<string> = createContext("");

/** Completion, hover help and keys. Load it with `import()`, to keep CodeMirror off the page. */
export type LanguageLoader = () => Promise<Extension>;

export interface EditorControls {
  focus(): void;
  /** Puts the cursor on the span, in view, and takes the focus. */
  select(span: Span): void;
  /** As one step of the undo history. The fixes must not overlap. */
  applyFixes(fixes: readonly Fix[]): void;
  /** Types at the cursor what `choose` makes of the line's text before it. */
  type(choose: (before: string) => string): void;
  undo(): void;
  redo(): void;
}

/** Runs `use` as soon as CodeMirror has loaded. */
export type Control = (use: (controls: EditorControls) => void) => void;
