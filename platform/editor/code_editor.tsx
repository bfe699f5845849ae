import type { ComponentChildren, VNode } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { useSite } from "../site_context.tsx";
import {
  type Control,
  DocumentId,
  type EditorContent,
  type LanguageLoader,
} from "./editor_props.ts";
import { PlainEditor } from "./plain_editor.tsx";
import { ProblemList } from "./problem_list.tsx";
import { useCodeMirror } from "./use_code_mirror.ts";

export interface CodeEditorProps extends EditorContent {
  /** Read once, when CodeMirror loads. */
  language?: LanguageLoader;
  /** When to download CodeMirror: on coming into view (the default), or only on being touched. */
  wake?: "visible" | "touch";
  /** Takes its parent's height. Otherwise it grows with the text, up to `--editor-max-height`. */
  fill?: boolean;
  /** Takes the focus whenever this turns true. */
  focus?: boolean;
  /** Goes under the text, such as a row of keys. */
  footer?(control: Control): ComponentChildren;
}

export function CodeEditor(props: CodeEditorProps): VNode {
  const { text, problems, onChange, language, wake = "visible", wrap = true, fill } = props;
  const { lang } = useSite();
  const inherited = useContext(DocumentId);
  const content = { ...props, documentId: props.documentId ?? inherited };
  const slot = useCodeMirror(content, language);
  const control: Control = (use) => void slot.wake().then((editor) => editor && use(editor));

  useEffect(() => {
    if (wake !== "visible") return;
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) slot.wake();
    });
    observer.observe(slot.host.current!);
    return () => observer.disconnect();
  }, [wake]);

  useEffect(() => {
    if (props.focus) control((editor) => editor.focus());
  }, [props.focus]);

  async function takeFile(event: DragEvent): Promise<void> {
    const file = event.dataTransfer?.files[0];
    if (!file || !onChange) return;
    event.preventDefault();
    event.stopPropagation();
    if (props.onFile) return props.onFile(file);
    const { readDroppedFile } = await import("./dropped_file.ts");
    const dropped = await readDroppedFile(file, lang);
    if (dropped !== null) onChange(dropped);
  }

  return (
    <div class="code-editor" data-fill={fill} data-wrap={wrap} onDropCapture={takeFile}>
      <div class="code-editor-text" translate={false}>
        {!slot.mounted && <PlainEditor content={content} field={slot.field} onFocus={slot.wake} />}
        <div key="host" class="code-editor-host" ref={slot.host} />
      </div>
      {problems && (
        <ProblemList text={text} problems={problems} control={control} canFix={!!onChange} />
      )}
      {props.footer?.(control)}
    </div>
  );
}
