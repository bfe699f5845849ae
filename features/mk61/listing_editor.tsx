import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Diagnostic } from "../../engine/diagnostic.ts";
import { commonWording } from "../../platform/common_diagnostics.ts";
import { CodeEditor, type CodeEditorProps } from "../../platform/editor/code_editor.tsx";
import { wordProblems } from "../../platform/editor/problems.ts";
import { useSite } from "../../platform/site_context.tsx";
import { highlightListing } from "./highlight.ts";
import { listingWording } from "./listing_diagnostics.ts";

const WORDING = { ...commonWording, ...listingWording };

export function ListingEditor(
  { diagnostics, ...editor }: CodeEditorProps & { diagnostics: Diagnostic[] },
): VNode {
  const { lang } = useSite();
  const problems = useMemo(() => wordProblems(WORDING, diagnostics, lang), [diagnostics]);
  return <CodeEditor {...editor} highlight={highlightListing} problems={problems} />;
}
