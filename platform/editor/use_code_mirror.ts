import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSite } from "../site_context.tsx";
import type { MountedEditor } from "./code_mirror/mount.ts";
import type { EditorContent, LanguageLoader } from "./editor_props.ts";

interface CodeMirrorSlot {
  host: RefObject<HTMLDivElement>;
  /** The stand-in's text area, whose cursor and focus CodeMirror takes over. */
  field: RefObject<HTMLTextAreaElement>;
  mounted: boolean;
  /** Starts the download if need be. Gives null if it fails; the next call tries again. */
  wake(): Promise<MountedEditor | null>;
}

/** Loads CodeMirror on demand and keeps it showing `content`. */
export function useCodeMirror(content: EditorContent, language?: LanguageLoader): CodeMirrorSlot {
  const { lang } = useSite();
  const host = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  const loading = useRef<Promise<MountedEditor | null> | null>(null);
  const latest = useRef(content);
  const [editor, setEditor] = useState<MountedEditor | null>(null);
  latest.current = content;

  async function load(): Promise<MountedEditor | null> {
    const loaded = await Promise.all([import("./code_mirror/mount.ts"), language?.() ?? []])
      .catch(() => null);
    if (!loaded || !host.current) return loading.current = null;
    const [{ MountedEditor }, extension] = loaded;
    const mounted = new MountedEditor(host.current, () => latest.current, lang, extension);
    if (field.current) mounted.takeOver(field.current);
    setEditor(mounted);
    return mounted;
  }

  useLayoutEffect(() => editor?.refresh());
  useEffect(() => () => editor?.destroy(), [editor]);

  return { host, field, mounted: editor !== null, wake: () => loading.current ??= load() };
}
