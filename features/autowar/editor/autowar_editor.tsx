import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { isError } from "../../../engine/diagnostic.ts";
import { commonWording } from "../../../platform/common_diagnostics.ts";
import { CodeEditor, type CodeEditorProps } from "../../../platform/editor/code_editor.tsx";
import { wordProblems } from "../../../platform/editor/problems.ts";
import { useSite } from "../../../platform/site_context.tsx";
import type { Wording } from "../../../platform/wording.ts";
import { autowarWording } from "../diagnostics.ts";
import { sourceOf } from "../source.ts";
import { CursorHint } from "./command_help.tsx";
import { CommandKeys } from "./command_keys.tsx";
import { highlightAutoWar } from "./highlight.ts";

export const PROGRAM_WORDING: Wording = { ...commonWording, ...autowarWording };

export interface AutoWarEditorProps
  extends Omit<CodeEditorProps, "language" | "highlight" | "problems" | "footer" | "onCursor"> {
  /** Leaves out the warnings, where the text is shown for another purpose. */
  errorsOnly?: boolean;
}

/** `CodeEditor` with all that it can know about AutoWar. */
export function AutoWarEditor(props: AutoWarEditorProps): VNode {
  const { text, onChange, breakpoints, fill, errorsOnly } = props;
  const { lang } = useSite();
  const cursor = useSignal<number | null>(null);
  const problems = useMemo(() => {
    const { diagnostics } = sourceOf(text);
    return wordProblems(
      PROGRAM_WORDING,
      errorsOnly ? diagnostics.filter(isError) : diagnostics,
      lang,
    );
  }, [text]);
  const offset = cursor.value;

  return (
    <CodeEditor
      {...props}
      highlight={highlightAutoWar}
      problems={onChange && problems}
      language={async () => (await import("./language.tsx")).autowarLanguage(lang)}
      onCursor={(offset) => cursor.value = offset}
      footer={(control) => (
        <>
          {(fill || offset !== null) && (
            <CursorHint
              text={text}
              cursor={offset ?? -1}
              control={control}
              breakpoints={breakpoints}
            />
          )}
          {onChange && <CommandKeys text={text} cursor={offset ?? 0} control={control} />}
        </>
      )}
    />
  );
}
