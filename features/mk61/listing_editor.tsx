import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Diagnostic } from "../../engine/diagnostic.ts";
import { commonWording } from "../../platform/common_diagnostics.ts";
import { CodeEditor, type CodeEditorProps } from "../../platform/editor/code_editor.tsx";
import { wordProblems } from "../../platform/editor/problems.ts";
import { useSite } from "../../platform/site_context.tsx";
import type { Wording } from "../../platform/wording.ts";
import { highlightListing } from "./highlight.ts";
import { listingWording } from "./listing_diagnostics.ts";

export const LISTING_WORDING: Wording = { ...commonWording, ...listingWording };

export function ListingEditor(
  { diagnostics, ...editor }: CodeEditorProps & { diagnostics: Diagnostic[] },
): VNode {
  const { lang } = useSite();
  const problems = useMemo(() => wordProblems(LISTING_WORDING, diagnostics, lang), [diagnostics]);
  return <CodeEditor {...editor} highlight={highlightListing} problems={problems} />;
}
