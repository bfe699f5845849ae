import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { HEAT_LEVELS } from "./layers.ts";

// Style sheets do not reach into the shadow root, but custom properties do.

function tint(colour: string, percent: number): string {
  return `color-mix(in srgb, var(${colour}) ${percent}%, transparent)`;
}

function squiggle(colour: string): Record<string, string> {
  return {
    backgroundImage: "none",
    textDecoration: `underline wavy var(${colour}) 1px`,
    textDecorationSkipInk: "none",
    textUnderlineOffset: "0.25em",
  };
}

const frame = EditorView.theme({
  "&": { height: "100%", color: "var(--text)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "inherit", overflow: "auto" },
  // Safari on a phone zooms in on a field whose own text is under 16 px; its lines may be smaller.
  ".cm-content": {
    padding: "var(--editor-padding) 0",
    caretColor: "var(--text)",
    fontSize: "1rem",
  },
  ".cm-line": { padding: "0 var(--editor-padding)", fontSize: "var(--editor-font-size)" },
  ".cm-content.cm-lineWrapping": { whiteSpace: "pre-wrap" },
  ".cm-activeLine": { background: "none" },
  "&.cm-focused .cm-activeLine": { background: tint("--text", 4) },
  ".cm-specialChar": { color: "var(--danger)" },
  ".cm-gutters": { border: "none", background: "var(--surface)", color: "var(--text-muted)" },
  ".cm-lineNumbers .cm-gutterElement": {
    position: "relative",
    minWidth: "var(--editor-gutter)",
    padding: "0 0.25rem 0 0",
    fontSize: "0.75rem",
  },
});

const markInGutter = {
  content: '""',
  position: "absolute",
  left: "0.25rem",
  top: "calc(var(--editor-line-height) / 2 - 0.3125rem)",
  width: "0.625rem",
  height: "0.625rem",
};

const marks = EditorView.theme({
  ".cm-command": { color: "var(--code-command)", fontWeight: "650" },
  ".cm-register": { color: "var(--code-register)", fontWeight: "650" },
  ".cm-number": { color: "var(--code-number)" },
  ".cm-label": { color: "var(--code-label)" },
  ".cm-definition": { color: "var(--code-label)", fontWeight: "650" },
  ".cm-comment": { color: "var(--code-comment)" },
  ".cm-lit": {
    borderRadius: "2px",
    background: "var(--accent)",
    boxShadow: "0 0 0 2px var(--accent)",
  },
  ".cm-lit, .cm-lit span": { color: "var(--on-accent)" },
  ".cm-breakpoint": {
    borderRadius: "2px",
    outline: "2px solid var(--danger)",
    outlineOffset: "1px",
  },
  ".cm-never-ran": { textDecoration: "line-through var(--text-muted)" },
  ...Object.fromEntries(Array.from({ length: HEAT_LEVELS }, (_, level) => [
    `.cm-heat-${level + 1}`,
    {
      borderRadius: "3px",
      padding: "2px 0",
      background: tint("--team-1", 10 + level * 8),
      "& span:not(.cm-lit):not(.cm-lit *)": { color: "var(--text)" },
    },
  ])),
  ".cm-locked": { background: tint("--accent", 10) },
  "&.cm-toggles .cm-lineNumbers": { cursor: "pointer" },
  ".cm-has-breakpoint::before": {
    ...markInGutter,
    borderRadius: "50%",
    background: "var(--danger)",
  },
  ".cm-has-lock::before": { ...markInGutter, borderRadius: "2px", background: "var(--accent)" },
  ".cm-lintRange-error": squiggle("--danger"),
  ".cm-lintRange-warning": squiggle("--warning"),
  ".cm-lintRange-info": squiggle("--text-muted"),
});

const popups = EditorView.theme({
  ".cm-tooltip": {
    maxWidth: "min(24rem, 92vw)",
    border: "1px solid var(--line)",
    borderRadius: "var(--radius)",
    background: "var(--surface)",
    boxShadow: "var(--shadow-raised)",
    font: "var(--text-s) / 1.4 var(--font)",
  },
  ".cm-tooltip-section:not(:first-child)": { borderTopColor: "var(--line)" },
  ".cm-help, .cm-diagnostic, .cm-tooltip.cm-completionInfo": { padding: "0.5rem 0.75rem" },

  ".cm-help b": { fontFamily: "var(--font-mono)" },
  ".cm-help small": { display: "block", color: "var(--text-muted)", fontSize: "inherit" },
  ".cm-diagnostic": { borderLeft: "none" },
  ".cm-diagnosticAction": { background: "var(--accent)", color: "var(--surface)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": {
    maxWidth: "100%",
    maxHeight: "12rem",
    borderRadius: "inherit",
    fontFamily: "var(--font-mono)",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "0.45em 0.75em" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]": {
    background: tint("--accent", 18),
    color: "inherit",
  },
  ".cm-completionMatchedText": { fontWeight: "700", textDecoration: "none" },
  ".cm-completionDetail": { fontFamily: "var(--font)", fontStyle: "normal" },
});

export const theme: Extension = [frame, marks, popups];
