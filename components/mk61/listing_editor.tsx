import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { commonWording } from "../../content/diagnostics/common.ts";
import { listingWording } from "../../content/diagnostics/listing.ts";
import type { Diagnostic } from "../../engine/diagnostic.ts";
import { CodeEditor, type CodeEditorProps } from "../editor/code_editor.tsx";
import { wordProblems } from "../editor/problems.ts";
import { useSite } from "../site.tsx";
import { highlightListing } from "./highlight.ts";

const WORDING = { ...commonWording, ...listingWording };

export function ListingEditor(
  { diagnostics, ...editor }: CodeEditorProps & { diagnostics: Diagnostic[] },
): VNode {
  const { lang } = useSite();
  const problems = useMemo(() => wordProblems(WORDING, diagnostics, lang), [diagnostics]);
  return <CodeEditor {...editor} highlight={highlightListing} problems={problems} />;
}
