import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { SnakeDocument } from "../../services/snakes/snake_document.ts";
import { SnakeEditor } from "./editor/snake_editor.tsx";

interface CardEditorProps {
  text: string;
  onChange(text: string): void;
  /** For an example in the manual: no note field and no passport. */
  compact?: boolean;
}

export function CardEditor({ text, onChange, compact }: CardEditorProps): JSX.Element {
  return <SnakeEditor doc={useSnakeDocument(text, onChange)} compact={compact} />;
}

/** For a page that edits the same snake from outside the editor too. */
export function useSnakeDocument(text: string, onChange: (text: string) => void): SnakeDocument {
  const doc = useMemo(() => new SnakeDocument(text, onChange), []);
  doc.onChange = onChange;
  useLayoutEffect(() => doc.follow(text), [text]);
  return doc;
}
